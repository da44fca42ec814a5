// What moves, on a CPU four times slower; and what happens when nothing does.
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/playwright.config';
import { newTablet } from './page';
import { quantile } from './report';
import { frameTimes, spansBetweenFrames, tasksDuring } from './trace';

/** Runs in the page. Choosing a tap and making its events is a task of its own, which the trace leaves out. */
const TAP = `window.tap = async (selector, pause) => {
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  console.timeStamp('driver');
  const box = document.querySelector(selector).getBoundingClientRect();
  const at = { bubbles: true, pointerId: 1, pointerType: 'touch', clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
  const events = ['pointerdown', 'pointerup'].map((type) => new PointerEvent(type, at));
  await wait(0);
  for (const event of events) canvas.dispatchEvent(event);
  await wait(pause);
};`;

const SCENES = {
  'a loop that only clears the canvas': [
    '#/queen/play',
    `const gl = canvas.getContext('webgl');
    for (let frame = 0; frame < 300; frame++) {
      await new Promise(requestAnimationFrame);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }`,
  ],
  'the queen map zooming': [
    '#/queen/explore?tool=map',
    `for (let turn = 0; turn < 4; turn++) await tap('[data-id="map/span/' + (turn % 2 ? 10 : 1000000) + '"]', 1900);`,
  ],
  'the workshop zooming': [
    '#/queen/make?size=4096&steps=2-1.0-3.1-3.4-1',
    `for (let turn = 0; turn < 16; turn++) await tap('[data-id="zoom/' + (turn % 8 ? 'in' : 'all') + '"]', 500);`,
  ],
  'coins turning': [
    '#/coins/play?you=turner&start=0001&seed=1',
    `for (let turn = 0; turn < 4; turn++) await tap('[data-move="t' + (1 + (turn % 3)) + '"]', 2200);`,
  ],
  'Pebble playing the queen in a level': [
    '#/queen/path?level=35&seed=1',
    `for (let turn = 0; turn < 8; turn++) {
      if (!document.querySelector('[data-move]')) await kavics.open('#/queen/path?level=35&seed=' + turn);
      await tap('[data-move]', 2200);
    }`,
  ],
  'four-player Dobble': [
    '#/dobble/play?players=4&seed=1',
    `for (let turn = 0; turn < 12; turn++) {
      const { hands, middle } = kavics.state();
      const symbol = hands[turn % 4].find((each) => middle.includes(each));
      await tap('[data-move="' + (turn % 4) + '-' + symbol + '"]', 700);
    }`,
  ],
  // What is left of that scene if the engine takes no time: the mirror gets a new hand, score and news.
  'the same taps with no engine': [
    '#/dobble/play?players=4&seed=1',
    `const gl = canvas.getContext('webgl');
    const handOf = (player) => [...document.querySelectorAll('[data-id="hand/' + player + '"] button')];
    const hands = [0, 1].map((player) => handOf(player).map((each) => [each.textContent, each.style.cssText]));
    const texts = document.querySelectorAll('[data-id="score/0"], [data-id="status"]');
    let taps = 0;
    canvas.addEventListener('pointerdown', (event) => event.stopPropagation());
    canvas.addEventListener('pointerup', async (event) => {
      event.stopPropagation();
      const hand = hands[++taps % 2];
      handOf(0).forEach((each, slot) => ([each.textContent, each.style.cssText] = hand[slot]));
      for (const text of texts) text.textContent = taps + text.textContent.slice(1);
      for (const end = performance.now() + 280; performance.now() < end; gl.clear(gl.COLOR_BUFFER_BIT))
        await new Promise(requestAnimationFrame);
    });
    for (let turn = 0; turn < 12; turn++) await tap('[data-move]', 700);`,
  ],
};

export async function frameRows({ tablet: { url } }) {
  // The page makes every GL call as usual, but the software renderer skips the drawing, and so keeps up.
  const args = [...launchOptions.args, '--disable-gl-drawing-for-tests'];
  const browser = await chromium.launch({ ...launchOptions, args });
  const tablet = await newTablet(browser, url);
  const { page } = tablet;
  const rows = [];
  let floor = 0;
  for (const [name, [link, script]] of Object.entries(SCENES)) {
    await tablet.visit(link);
    await page.evaluate(TAP);
    await page.waitForTimeout(1500);
    await tablet.devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const tasks = await tasksDuring(page, () => page.evaluate(`(async () => { ${script} })()`));
    await tablet.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const spread = (times) =>
      [0.5, 0.95].map((share) => `${quantile(times, share).toFixed(1)} ms`).join(', ');
    const spans = spansBetweenFrames(tasks);
    const times = spans.map(({ time }) => time);
    const taps = spans.filter(({ hasTap }) => hasTap).map(({ time }) => time);
    floor ||= quantile(times, 0.95);
    const ratio = (time) => `${(time / floor).toFixed(1)} × the first scene`;
    rows.push(
      [`A frame of ${name}: median, 95th percentile`, spread(frameTimes(tasks))],
      ['The same, with every task between two frames', `${spread(times)}, ${ratio(quantile(times, 0.95))}`],
    );
    if (taps.length === 0) continue;
    // The percentile shows a tap only where taps make up a twentieth of the frames.
    const tap = quantile(taps, 0.5);
    rows.push([
      `Its ${taps.length} frames of ${spans.length} that follow a tap: median`,
      `${tap.toFixed(1)} ms, ${ratio(tap)}`,
    ]);
  }
  await browser.close();
  return rows;
}
