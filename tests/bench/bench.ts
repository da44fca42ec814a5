// Prints the performance table of docs/performance.md, measured on the shipped build in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/playwright.config';
import { gzippedSize, SITE, serve } from '../browser/support/server';
import { dobbleRows } from './dobble';

const QUEEN = '#/queen/play?from=11-15';
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

const files = new Map(readdirSync(SITE).map((file) => [file, readFileSync(join(SITE, file))]));
const zipped = new Map([...files].map(([file, bytes]) => [file, gzipSync(bytes, { level: 9 })]));
let bytesSent = 0;

function sendZipped(request, response) {
  const file = request.url.slice(1) || 'index.html';
  if (!zipped.has(file)) return response.writeHead(404).end();
  bytesSent += zipped.get(file).length;
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(zipped.get(file));
}

async function coldStart(browser, url) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  bytesSent = 0;
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const milliseconds = await page.evaluate('window.kavics.ready.then(() => performance.now())');
  await context.close();
  return { milliseconds, bytes: bytesSent };
}

async function startRows(browser, url, name) {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await coldStart(browser, url));
  return [
    [`Bytes until ${name} is playable, gzipped`, kilobytes(runs[0].bytes)],
    ['Time until then, throttled', `${(median(runs.map((run) => run.milliseconds)) / 1000).toFixed(1)} s`],
  ];
}

/** The time that `open` takes, which includes the computer's reply and any table. */
function timeToOpen(page, link) {
  return page.evaluate(
    `(async () => { const start = performance.now(); await kavics.open('${link}'); return performance.now() - start; })()`,
  );
}

async function engineRows(page) {
  const rows = [];
  for (const start of [
    'queen/play?from=99-98',
    'split/play?heaps=2000',
    'race/play?target=100000&said=33000',
    'fibonacci/play?pile=100000',
  ]) {
    const times = [];
    for (let run = 0; run < 7; run++)
      times.push(await timeToOpen(page, `#/${start}&opponent=perfect&you=second`));
    rows.push([`Open ${start} with the perfect reply`, `${median(times).toFixed(0)} ms`]);
  }
  for (const power of [18, 20]) {
    const milliseconds = await timeToOpen(page, `#/split/explore?upto=${2 ** power}`);
    rows.push([`Grundy values to 2^${power}`, `${(milliseconds / 1000).toFixed(1)} s`]);
  }
  return rows;
}

async function main() {
  const server = await serve(sendZipped);
  const browser = await chromium.launch(launchOptions);
  const stored = [...files].filter(([file]) => files.get('worker.js').includes(`"${file}"`));
  const rows = [
    ...(await startRows(browser, server.url + QUEEN, 'the queen')),
    ...(await startRows(browser, `${server.url}#/coins/play`, 'the coin game')),
    [
      'Everything stored for offline use, gzipped',
      kilobytes(stored.reduce((sum, [, bytes]) => sum + gzippedSize(bytes), 0)),
    ],
  ];
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' });
  await page.goto(server.url);
  await page.evaluate('window.kavics.ready');
  rows.push(...(await engineRows(page)), ...(await dobbleRows(page, server.url)));

  console.log(`\nChromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}\n`);
  console.log(
    ['| What | Measured |', '|---|---|', ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n'),
  );
  await browser.close();
  server.stop();
}

void main();
