// Prints the figures of docs/performance.md, measured on the shipped build in Chromium.
// Arguments choose among the parts.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/playwright.config';
import { serve } from '../browser/support/server';
import { grundyRows, lessonRows, opponentRows, taskRows, todayRows } from './computing';
import { dobbleRows, ownPictureRows } from './dobble';
import { figureRows } from './figures';
import { frameRows } from './frames';
import { markingRows } from './marking';
import { newTablet } from './page';
import { spreadsheetRows } from './spreadsheets';
import { startRows } from './start';
import { storeRows } from './store';
import { tourRows } from './tour';
import { workshopRows } from './workshop';

const PARTS = {
  start: startRows,
  frames: frameRows,
  tasks: taskRows,
  today: todayRows,
  lessons: lessonRows,
  opponents: opponentRows,
  grundy: grundyRows,
  workshop: workshopRows,
  dobble: dobbleRows,
  pictures: ownPictureRows,
  lists: spreadsheetRows,
  marking: markingRows,
  store: storeRows,
  figures: figureRows,
  tour: tourRows,
};

async function main() {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = chosen.find((name) => !(name in PARTS));
  if (unknown)
    throw new Error(`There is no part called ${unknown}. The parts are: ${Object.keys(PARTS).join(', ')}.`);

  const server = await serve();
  const browser = await chromium.launch(launchOptions);
  console.log(`\nChromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}\n`);
  console.log('| What | Measured |\n|---|---|');
  for (const name of chosen) {
    const tablet = await newTablet(browser, server.url);
    const { page } = tablet;
    for (const row of await PARTS[name]({ browser, page, tablet })) console.log(`| ${row.join(' | ')} |`);
    await page.close();
  }
  await browser.close();
  server.stop();
}

void main();
