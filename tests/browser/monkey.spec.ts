import { expect, test } from './support/fixtures';
import { watchMemory } from './support/probes';

const SIZES = [
  [1024, 768],
  [390, 844],
  [640, 480],
  [768, 1024],
  [120, 90],
];

/** Runs in the page. Made-up events, since thousands of real touches would take many minutes. */
async function monkey({ seed, events }) {
  let state = seed;
  const random = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (items) => items[random(items.length)];
  const canvas = document.querySelector('canvas');
  const point = (type, pointerId, { x, y }) =>
    canvas.dispatchEvent(new PointerEvent(type, { pointerId, pointerType: 'touch', clientX: x, clientY: y }));
  const anywhere = () => ({ x: random(innerWidth), y: random(innerHeight) });
  // Left alone: what runs for a minute, opens a layer over the canvas, or saves a file.
  const off = /^(upto\/|share|teachers|.*(pdf|export|import|print|replay-link))/;
  const usable = () =>
    [...document.querySelectorAll('#mirror button')].filter(({ dataset }) => !off.test(dataset.id));
  const isOff = ({ x, y }) =>
    [...document.querySelectorAll('#mirror [data-id]')].some((element) => {
      const box = element.getBoundingClientRect();
      return (
        off.test(element.dataset.id) && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom
      );
    });

  const games = new Set();
  for (let event = 0; event < events; event++) {
    const kind = random(10);
    const finger = pick([1, 2, -7, 2 ** 31 - 1]);
    const target = pick(usable());
    const box = target?.getBoundingClientRect();
    const from = box && kind < 6 ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : anywhere();
    if (kind === 9) {
      const key = pick(['ArrowLeft', 'ArrowDown', 'ArrowUp', 'PageDown', 'Escape', 'Home', 's']);
      target?.focus();
      target?.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: key === 's' ? 'KeyS' : key, bubbles: true }),
      );
    } else if (!isOff(from)) {
      point('pointerdown', finger, from);
      const to = kind < 6 ? from : anywhere();
      point('pointermove', finger, to);
      if (kind !== 8) point(kind === 7 ? 'pointercancel' : 'pointerup', finger, to);
    }
    games.add(window.kavics.state().game);
    if (event % 50 === 0) await new Promise(requestAnimationFrame);
  }
  return [...games];
}

test('5,000 random touches, keys and resizes cause no abort and no growing memory', async ({
  tablet,
  page,
}) => {
  test.slow();
  await watchMemory(page);
  await tablet.visit();
  await tablet.settle();
  const memory = [];
  const games = new Set();
  for (let round = 0; round < 20; round++) {
    const [width, height] = SIZES[round % SIZES.length];
    await page.setViewportSize({ width, height });
    if (round % 2 === 0) await tablet.open('#/');
    for (const game of await page.evaluate(monkey, { seed: round + 1, events: 250 })) games.add(game);
    memory.push(await page.evaluate(() => window.memory.buffer.byteLength));
  }
  await expect(page.locator('#notice')).toBeHidden();
  expect(games.size).toBeGreaterThanOrEqual(7);
  // Memory comes in steps of a fifth, and a screen first met late may need one.
  expect(memory[19]).toBeLessThanOrEqual(memory[9] * 1.25);
  expect(memory[19]).toBeLessThanOrEqual(64 * 2 ** 20);
});
