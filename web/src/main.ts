import { Address } from './address';
import { Commands, publish } from './api';
import { Backing } from './backing';
import { forwardControls } from './controls';
import { followScale, reportDisplay, watchDisplay } from './display';
import { Engine } from './engine';
import { Leftovers } from './first-format';
import { keepFocus } from './focus';
import { isFramed } from './framed';
import { Graphics } from './graphics';
import { drawOnDemand, workInSlices } from './loop';
import { manifest, pageString } from './manifest';
import { Mirror } from './mirror';
import { FIRST_MODULE } from './module-facts';
import { attachModulesTo, deliverCatalogue, fetchEarly, loadAhead, loadCatalogue, MODULE } from './modules';
import { likelyLanguage, Notice } from './notice';
import { keepOffline } from './offline';
import { Pictures } from './pictures';
import { forwardPointers } from './pointers';
import { obeyParent, reportToParent } from './portal';
import { offerArticles, serveFigures } from './reading';
import { serveRequests } from './requests';
import { compile, load } from './resources';
import { shareScrolling } from './scrolling';
import { serveSpeech } from './speech';
import { Store } from './store';
import { Sheets } from './teaching';

const canvas = document.getElementById('canvas') as HTMLCanvasElement;
const backings = { device: new Backing('localStorage'), tab: new Backing('sessionStorage') };
const leftovers = new Leftovers(backings.device);
const language = likelyLanguage(backings.device.read('language'));
const notice = new Notice(language);
document.documentElement.classList.toggle('framed', isFramed);
const pictures = new Pictures();

async function startEngine(): Promise<Engine> {
  if (typeof WebAssembly !== 'object') throw notice.fail('no_wasm');
  fetchEarly(location.hash, language);
  pictures.fetchEarly(location.hash);
  const arriving = Promise.all([
    compile(MODULE + FIRST_MODULE),
    load('font/regular'),
    load('font/bold'),
    loadCatalogue(language),
  ]);
  // The context is slow to make, so it is made while the engine downloads. SDL then gets this one.
  canvas.getContext('webgl', { alpha: false, depth: false, antialias: false });
  const [code, regular, bold] = await arriving.catch(() => {
    // A sandboxed frame may fetch only from a host that allows it. The single file fetches nothing.
    if (origin === 'null' && !manifest.inline) location.replace(`kavics.html${location.hash}`);
    throw notice.fail('no_download');
  });
  const options = { canvas, uploadPicture: pictures.upload, backings };
  const engine = await Engine.start(code, options, () => notice.fail('crashed')).catch(() => {
    throw notice.fail('no_wasm');
  });

  attachModulesTo(engine);
  const entropy = Math.floor(Math.random() * 2 ** 32);
  engine.send('start', regular, bold, navigator.languages.join(), entropy);
  if (!engine.send('open-window').graphics) throw notice.fail('no_webgl');
  await deliverCatalogue(language);
  // Real inputs are typed into in the canvas's own face.
  document.fonts.add(new FontFace('Inter', bold, { weight: '600' }));
  return engine;
}

const isReload = (entry: PerformanceEntry): boolean =>
  (entry as PerformanceNavigationTiming).type === 'reload';

async function start(): Promise<Commands> {
  const engine = await startEngine();
  const mirror = new Mirror(document.getElementById('mirror') as HTMLElement);
  const workDone = workInSlices(engine);
  const picturesDone = pictures.serve(engine);
  const commands = new Commands(engine, () => picturesDone().then(workDone));
  const address = new Address(engine);
  const store = new Store(engine, backings.device);
  // An embed writes nothing to the device.
  if (!/[?&](embed|figure)=1/.test(location.hash))
    await leftovers.moveInto(store).catch(() => {
      throw notice.fail('no_download');
    });
  const sheets = new Sheets(engine, address, store);
  serveRequests(engine, pictures, sheets);
  offerArticles(engine);
  keepFocus(engine, mirror);
  followScale(engine);
  address.follow(async (sheet, link, isReturn) => {
    sheets.close();
    const isRefused = link !== undefined && (await commands.enter(link, isReturn)).error !== undefined;
    if (isRefused) address.showSheet('');
    else void sheets.show(sheet);
  });

  const { link, sheet } = address.place(
    location.hash,
    performance.getEntriesByType('navigation').some(isReload),
  );
  const { error } = await commands.enter(link);
  // With no game's code there is nothing to leave open, and a reload tries the same address again.
  if (error === pageString('no_download')) throw notice.fail('no_download');

  if (leftovers.isUnreadable && !error) engine.send('warn', 'app.storage_unreadable');
  reportDisplay(engine);
  // Cards cannot be tapped before their pictures are there. The home screen's tiles can.
  if (commands.state().game) await picturesDone();
  const graphics = new Graphics(engine, canvas, () => notice.fail('no_webgl'));
  watchDisplay(engine, graphics);
  drawOnDemand(engine, graphics);
  forwardPointers(engine, canvas);
  shareScrolling(engine, mirror);
  reportToParent(engine, () => commands.state());
  forwardControls(engine, mirror);
  serveFigures(engine, graphics, commands);
  graphics.draw();
  notice.hide();
  loadAhead(engine, commands.state().link);
  if (error) address.showSheet('');
  else void sheets.show(sheet);
  sheets.loadAhead(commands.state().link);
  serveSpeech(engine);
  keepOffline(engine);
  return commands;
}

obeyParent(publish(start()));
