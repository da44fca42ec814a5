// What a page of twenty figures costs, read from top to bottom and back.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/playwright.config';
import { hostFigures, scrollToFigure } from '../browser/support/figures';

/** What the pages' processes hold that is their own, so not the browser's code. It needs Linux. */
async function pagesMemory(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytesOf = ({ id }) =>
    Number(/^Pss_Anon:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .reduce((sum, each) => sum + kilobytesOf(each) * 1024, 0);
}

export async function figureRows() {
  // A browser of its own, whose processes hold nothing else.
  const browser = await chromium.launch(launchOptions);
  const session = await browser.newBrowserCDPSession();
  const host = await hostFigures();
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, deviceScaleFactor: 2 });
  await page.goto(host.url);
  const down = Array.from({ length: host.count }, (_, index) => index);
  const memory = [];
  const awake = [];
  for (const index of [...down, ...down.toReversed()]) {
    await scrollToFigure(page, index);
    memory.push(await pagesMemory(session));
    awake.push(page.frames().length - 1);
  }
  await browser.close();
  host.stop();
  const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
  return [
    [
      'Twenty figures: memory with the first, at most, and at the end',
      [memory[0], Math.max(...memory), memory.at(-1)].map(megabytes).join(', '),
    ],
    ['Twenty figures: the most that were awake', Math.max(...awake)],
    [
      'Twenty figures: downloads of the engine',
      host.fetched.filter((file) => file.startsWith('engine-first')).length,
    ],
  ];
}
