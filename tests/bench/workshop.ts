// The workshop's map beside a plain native sweep, and how soon it follows a tap.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { watchMemory } from '../browser/support/probes';
import { ROOT } from '../browser/support/server';
import { median } from './report';

const SIDE = 4096;
const QUEEN = '1-0r.0-1r.1-1r';
/** Steps, and more keys. The native sweep knows only steps, so with more keys its task is the easier one. */
const PIECES = {
  queen: [QUEEN],
  'queen among rocks': [QUEEN, '&rocks=1-1.3-1.2-4'],
  'queen among rocks, last loses': [QUEEN, '&rocks=1-1.3-1.2-4&last=loses'],
  'queen stuck behind a rock': [QUEEN, '&rocks=3-0'],
  king: ['1-0.0-1.1-1'],
  knight: ['1-2.2-1'],
  'queen and knight': [`${QUEEN}.1-2.2-1`],
  'queen and riding knight': [`${QUEEN}.1-2r.2-1r`],
  'three leaps': ['1-2.2-3.3-1'],
  'four leaps': ['2-1.0-3.1-3.4-1'],
  'five leaps': ['2-6.3-3.6-1.4-7.7-5'],
  'leaps and rides along a row': ['2-0.5-0.3-0r.0-1.1-2r', '&rocks=4-0.6-2.9-9'],
};

/** All of opening the link, until the whole map is in the state. */
async function timeToOpen(link) {
  const start = performance.now();
  const { map } = await window.kavics.open(link);
  return { time: performance.now() - start, ...map };
}

/** Until the frame after the tap has been sent. */
async function timeOfTap(id) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  const start = performance.now();
  document.querySelector(`[data-id="${id}"]`).click();
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

export async function workshopRows({ tablet, page }) {
  const plain = join(ROOT, 'build/plain_map');
  execFileSync('c++', [
    '-std=c++20',
    '-O3',
    '-march=native',
    join(__dirname, 'map/plain_map.cpp'),
    '-o',
    plain,
  ]);
  await watchMemory(page);
  await tablet.visit('#/queen/make');
  const rows = [];
  const byTime = ({ time }) => time;
  for (const [name, [steps, more = '']] of Object.entries(PIECES)) {
    const sweep = () => {
      const [count, sum, time] = String(execFileSync(plain, [String(SIDE), ...steps.split('.')]))
        .split(' ')
        .map(Number);
      return { count, sum, time };
    };
    const native = await median(5, sweep, byTime);
    const open = async () => {
      // The pad moves for a moment, and the software renderer would hold up the next map.
      await page.waitForTimeout(800);
      return page.evaluate(timeToOpen, `#/queen/make?size=${SIDE}&steps=${steps}${more}`);
    };
    const own = await median(7, open, byTime);
    if (!more && (own.count !== native.count || own.sum !== native.sum))
      throw new Error(`The maps differ: ${name}`);
    rows.push([
      `A map of ${SIDE} × ${SIDE}: browser, plain native, their ratio: ${name}`,
      `${own.time.toFixed(1)} ms, ${native.time.toFixed(1)} ms, ${(own.time / native.time).toFixed(2)}`,
    ]);
  }

  await tablet.devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  for (const size of [1024, SIDE]) {
    await tablet.open(`#/queen/make?size=${size}&steps=2-1.0-3.1-3.4-1`);
    for (const view of ['its corner', 'all of it']) {
      if (view === 'all of it') await page.evaluate(timeOfTap, 'zoom/all');
      await page.waitForTimeout(1000);
      const time = await median(9, () => page.evaluate(timeOfTap, 'pad/2-0'));
      rows.push([`From a tap to the map of ${size}, 4× slower, showing ${view}`, `${time.toFixed(0)} ms`]);
    }
  }
  await tablet.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const bytes = await page.evaluate(() => memory.buffer.byteLength);
  rows.push(['The engine’s memory after these maps', `${(bytes / 1e6).toFixed(1)} MB`]);
  return rows;
}
