// Bytes and time until the first screen, on a slow tablet's network and CPU.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES, ROOT, SITE, serve } from '../browser/support/server';
import { kilobytes, median, seconds } from './report';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const EMPTY_PAGE = `<!doctype html><link rel="icon" href="data:,">
<link rel="preload" as="fetch" crossorigin href="empty_app.wasm"><canvas id="canvas"></canvas><script>
var Module = { canvas };
window.kavics = { ready: new Promise((resolve) => { Module.postRun = resolve; }) };
</script><script src="empty_app.js"></script>`;

const files = new Map([
  ...readdirSync(SITE, { recursive: true })
    .filter((file) => statSync(join(SITE, file)).isFile())
    .map((file) => [file, readFileSync(join(SITE, file))]),
  ...['empty_app.js', 'empty_app.wasm'].map((file) => [file, readFileSync(join(ROOT, 'build/web', file))]),
  ['empty.html', Buffer.from(EMPTY_PAGE)],
]);
const zipped = new Map([...files].map(([file, bytes]) => [file, gzipSync(bytes, { level: 9 })]));
const sizeOf = (names) =>
  names.reduce((sum, name) => sum + (zipped.get(name || 'index.html')?.length ?? 0), 0);

function sendZipped(request, response) {
  const file = request.url.replace(/\/$/, '/index.html').slice(1);
  if (!zipped.has(file)) return response.writeHead(404).end();
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(zipped.get(file));
}

const VIEWPORT = { width: 1024, height: 768 };

async function slowStart(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // The page notes its own time, since a question from the driver would wait behind its later work.
  await page.addInitScript(`let api;
    Object.defineProperty(window, 'kavics', { get: () => api, set(value) {
      api = value;
      api.ready.then(() => console.info(JSON.stringify([performance.now(),
        [location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)]])));
    } });`);
  const report = page.waitForEvent('console', (message) => message.type() === 'info');
  await page.goto(url, { waitUntil: 'commit' });
  const [time, addresses] = JSON.parse((await report).text());
  await context.close();
  return { time, bytes: sizeOf(addresses.map((address) => new URL(address).pathname.slice(1))) };
}

async function firstVisit(browser, url) {
  return slowStart(await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' }), url);
}

/** In a new tab, once the first visit has stored the site and its tab is closed. */
async function secondVisit(browser, url) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction('navigator.serviceWorker.controller');
  await page.close();
  return slowStart(context, url);
}

export async function startRows({ browser }) {
  const server = await serve(sendZipped);
  const start = (count, address, visit = firstVisit) =>
    median(
      count,
      () => visit(browser, server.url + address),
      (run) => run.time,
    );
  const empty = await start(5, 'empty.html');
  const against = ({ time }) => `${seconds(time)} (${(time / empty.time).toFixed(2)} × the empty app)`;
  const row = (name, run) => [`Until ${name}`, `${kilobytes(run.bytes)}, ${against(run)}`];
  const queen = '#/queen/play?from=11-15';
  const rows = [
    ['Until an empty ImGui and SDL2 app has drawn', `${kilobytes(empty.bytes)}, ${seconds(empty.time)}`],
    row('the queen is playable', await start(5, queen)),
    ['The same, on a second visit', against(await start(5, queen, secondVisit))],
    row('the home screen takes a tap', await start(3, '')),
    row('a lesson’s title page takes a name', await start(3, '#/lesson/play?ready=1')),
    row('a lesson that names its pupil shows item 1', await start(3, '#/lesson/play?ready=1&name=Anna')),
  ];
  for (const game of GAMES) {
    if (game !== 'queen') rows.push(row(`${game} is playable`, await start(3, `#/${game}/play?seed=1`)));
    rows.push(row(`the first level of ${game} is playable`, await start(3, `#/${game}/path?seed=1`)));
  }
  server.stop();
  const stored = [...files.keys()].filter((file) => files.get('worker.js').includes(`"${file}"`));
  return [...rows, ['Everything stored for offline use', kilobytes(sizeOf(stored))]];
}
