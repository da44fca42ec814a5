// Each game's code is a download of its own.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { everyScreen, show } from './support/screens';
import { GAMES, gzippedSize, SITE } from './support/server';

const codeOf = (game = '*') => `**/engine-${game}.*.wasm`;

for (const game of GAMES) {
  const budget = game === 'queen' ? 300 : 398;
  test(`${game} is playable within ${budget} KB gzipped`, async ({ tablet, page }) => {
    const bodies = [];
    page.on('response', (response) => bodies.push(response.body()));
    await tablet.visit(`#/${game}/play?seed=1`);
    await page.waitForLoadState('networkidle');
    const sizes = (await Promise.all(bodies)).map(gzippedSize);
    expect(sizes.length).toBeGreaterThan(4);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget * 1000);
  });
}

test('all that is stored for offline use is within 900 KB gzipped', () => {
  const read = (file) => readFileSync(join(SITE, file));
  const stored = readdirSync(SITE).filter((file) => read('worker.js').includes(`"${file}"`));
  expect(stored.length).toBeGreaterThan(20);
  expect(stored.reduce((sum, file) => sum + gzippedSize(read(file)), 0)).toBeLessThanOrEqual(900_000);
});

test('each game shows all its screens with no other game’s code', async ({ tablet, page }) => {
  test.slow();
  await tablet.visit();
  const screens = await everyScreen(tablet);
  for (const game of GAMES) {
    await page.unrouteAll();
    await page.route(codeOf(), (route) =>
      route.request().url().includes(`-${game}.`) ? route.continue() : route.abort(),
    );
    await tablet.visit();
    for (const screen of screens.filter(({ name }) => name.startsWith(game))) await show(tablet, screen);
    expect((await tablet.state()).game).toBe(game);
  }
});

/** Presses the coins' tile while their code is held back. Returns the requests that are held. */
async function chooseCoinsHeldBack(tablet) {
  const held = [];
  await tablet.page.route(codeOf('coins'), (route) => held.push(route));
  await tablet.visit();
  await tablet.node('home/coins').press('Enter');
  return held;
}

test('a tile waits for its game, says so if it does not come, and can be tried again', async ({
  tablet,
  page,
}) => {
  const held = await chooseCoinsHeldBack(tablet);
  await expect(tablet.node('game-coming')).toHaveText('Loading…');
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.unroute(codeOf('coins'));
  await tablet.tap('home/coins');
  await expect.poll(async () => (await tablet.state()).game).toBe('coins');
});

test('a game whose download failed after another tile was chosen is fetched again', async ({
  tablet,
  page,
}) => {
  const held = await chooseCoinsHeldBack(tablet);
  await tablet.open('#/race/play');
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await tablet.settle();
  await page.unroute(codeOf('coins'));
  expect((await tablet.open('#/coins/play')).game).toBe('coins');
});

test('a link to a game that cannot be fetched is refused, and the open game stays', async ({
  tablet,
  page,
}) => {
  await page.route(codeOf(), (route) => route.abort());
  await tablet.visit('#/queen/play?from=11-15');
  await expect(tablet.open('#/%72ace/play')).rejects.toThrow('could not be downloaded');
  expect((await tablet.state()).game).toBe('queen');

  await expect(tablet.visit('#/race/play?target=40')).rejects.toThrow('could not be downloaded');
  await page.unroute(codeOf());
  await page.reload();
  await page.evaluate(() => window.kavics.ready);
  expect((await tablet.state()).link).toContain('target=40');
});
