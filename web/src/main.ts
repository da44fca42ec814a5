import { followAddress } from './address';
import { Commands, publish } from './api';
import { forwardControls } from './controls';
import { watchDisplay } from './display';
import { Engine } from './engine';
import { keepFocus } from './focus';
import { shareScrolling } from './framed';
import { Graphics } from './graphics';
import { drawOnDemand, workInSlices } from './loop';
import { manifest } from './manifest';
import { Mirror } from './mirror';
import { likelyLanguage, Notice } from './notice';
import { keepOffline } from './offline';
import { Pictures } from './pictures';
import { forwardPointers } from './pointers';
import { obeyParent, reportToParent } from './portal';
import { serveRequests } from './requests';
import { compile, load } from './resources';
import { attachRestTo, fetchRest, loadCatalogue, needsRest } from './rest';
import { readStored } from './storage';

const canvas = document.getElementById('canvas') as HTMLCanvasElement;
const stored = readStored();
const entries = typeof stored === 'string' ? {} : stored;
const language = likelyLanguage(entries.language);
const notice = new Notice(language);
const pictures = new Pictures();

async function startEngine(): Promise<Engine> {
  if (typeof WebAssembly !== 'object') throw notice.fail('no_wasm');
  const rest = needsRest(location.hash) && fetchRest();
  const [code, regular, bold, catalogue] = await Promise.all([
    compile('engine'),
    load('font/regular'),
    load('font/bold'),
    loadCatalogue(language),
    rest,
  ]).catch(() => {
    // A sandboxed frame may fetch only from a host that allows it. The single file fetches nothing.
    if (origin === 'null' && !manifest.inline) location.replace(`kavics.html${location.hash}`);
    throw notice.fail('no_download');
  });
  const options = { canvas, uploadPicture: pictures.upload };
  const engine = await Engine.start(code, options, () => notice.fail('crashed')).catch(() => {
    throw notice.fail('no_wasm');
  });

  attachRestTo(engine);
  const entropy = Math.floor(Math.random() * 2 ** 32);
  const { graphics } = engine.send('start', regular, bold, navigator.languages.join(), entropy);
  if (!graphics) throw notice.fail('no_webgl');
  engine.send('deliver', `text/${language}`, catalogue);
  for (const [key, value] of Object.entries(entries)) engine.send('restore', key, value);
  // Real inputs are typed into in the canvas's own face.
  document.fonts.add(new FontFace('Inter', bold, { weight: '600' }));
  return engine;
}

async function start(): Promise<Commands> {
  const engine = await startEngine();
  const mirror = new Mirror(document.getElementById('mirror') as HTMLElement);
  const workDone = workInSlices(engine);
  const picturesDone = pictures.serve(engine);
  const commands = new Commands(engine, () => picturesDone().then(workDone));
  serveRequests(engine, pictures);
  keepFocus(engine, mirror);
  followAddress(engine, (link) => commands.enter(link));
  engine.listen(({ screen }) => {
    if (screen?.mirror) mirror.root.style.setProperty('--zoom', String(screen.zoom));
  });

  const { error } = await commands.enter(location.hash);
  if (stored === 'unreadable' && !error) engine.send('warn', 'app.storage_unreadable');
  const graphics = new Graphics(engine, canvas);
  watchDisplay(engine, canvas, graphics);
  drawOnDemand(engine, graphics);
  forwardPointers(engine, canvas);
  shareScrolling(canvas, mirror);
  reportToParent(engine, () => commands.state());
  forwardControls(engine, mirror);
  graphics.draw();
  // Cards cannot be tapped before their pictures are there. The home screen's tiles can.
  if (commands.state().game) await picturesDone();
  notice.hide();
  void keepOffline(engine);
  return commands;
}

obeyParent(publish(start()));
