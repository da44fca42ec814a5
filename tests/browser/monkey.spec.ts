import { expect, test } from './support/fixtures';
import { monkey } from './support/monkey';
import { watchMemory } from './support/probes';

const SIZES = [
  [1024, 768],
  [390, 844],
  [640, 480],
  [768, 1024],
  [120, 90],
];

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
    const seen = await page.evaluate(monkey, { seed: round + 1, events: 250 });
    for (const game of seen.games) games.add(game);
    memory.push(await page.evaluate(() => window.memory.buffer.byteLength));
  }
  await expect(page.locator('#notice')).toBeHidden();
  expect(games.size).toBeGreaterThanOrEqual(7);
  // Memory comes in steps of a fifth, and a screen first met late may need one.
  expect(memory[19]).toBeLessThanOrEqual(memory[9] * 1.25);
  expect(memory[19]).toBeLessThanOrEqual(64 * 2 ** 20);
});
