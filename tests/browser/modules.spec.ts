// The engine's modules are downloads of their own. See docs/modules.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, cutConnection, refuseLaterModules } from './support/downloads';
import { expect, test } from './support/fixtures';
import { monkey } from './support/monkey';
import { idsUnder } from './support/screens';
import { GAMES, gzippedSize, READY_LESSONS, SITE } from './support/server';

/** In KB, for what people open first. A lesson from an LMS names its pupil, and so opens at its first item. */
const BUDGETS = [
  ...GAMES.map((game) => [`#/${game}/play?seed=1`, game === 'queen' ? 285 : 360]),
  ...GAMES.flatMap((game) =>
    ['path?seed=1', 'path?level=1&seed=1'].map((view) => [`#/${game}/${view}`, game === 'queen' ? 300 : 360]),
  ),
  ['#/', 300],
  ['#/lesson/play?ready=1', 360],
  ...READY_LESSONS.map((ready) => [`#/lesson/play?ready=${ready}&name=Anna`, 360]),
];

for (const [link, budget] of BUDGETS) {
  test(`${link} takes input within ${budget} KB gzipped`, async ({ tablet, page }) => {
    const bodies = [];
    page.on('response', (response) => bodies.push(response.body()));
    await refuseLaterModules(page);
    // A lesson fetches Hand in once it is on screen.
    await page.route('**/part-teacher.*', (route) => route.abort());
    await tablet.visit(link);
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('alert')).toHaveCount(0);
    const sizes = (await Promise.all(bodies)).map(gzippedSize);
    expect(sizes.length).toBeGreaterThan(4);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget * 1000);
  });
}

test('all that is stored for offline use is within 1,650 KB gzipped', () => {
  const read = (file) => readFileSync(join(SITE, file));
  const stored = readdirSync(SITE).filter((file) => read('worker.js').includes(`"${file}"`));
  expect(stored.length).toBeGreaterThan(20);
  expect(stored.reduce((sum, file) => sum + gzippedSize(read(file)), 0)).toBeLessThanOrEqual(1_650_000);
});

/** Plays on with the first move on offer, so that the computer replies and most games end. */
async function playOn() {
  for (let moves = 0; moves < 40; moves++) {
    const move = document.querySelector('[data-move]')?.dataset.move;
    if (!move || !(await window.kavics.play(move).catch(() => false))) return;
  }
}

async function useAtRandom(page, events) {
  const alsoOff = [
    'home',
    'view/',
    'level/',
    'language',
    'text-size',
    'why/(next|back)',
    'steps/',
    'explore/why',
    'questions',
  ];
  const { missing } = await page.evaluate(monkey, { seed: 1, events, alsoOff });
  expect(missing, 'strings that are in another module').toEqual([]);
}

/** Uses the open view at random: in each of its tools or steps, or before and after a game. */
async function useEveryPart(tablet, view) {
  const { page } = tablet;
  const { game, link } = await tablet.state();
  if (view === 'why') {
    const [, steps] = (await tablet.node('why/step').textContent()).match(/\d+/g);
    for (let step = 1; step <= steps; step++) {
      await tablet.open(`#/${game}/why?step=${step}`);
      await useAtRandom(page, 20);
    }
    return;
  }
  for (const tool of await idsUnder(page, 'tool/')) {
    await tablet.open(link);
    await tablet.node(`tool/${tool}`).dispatchEvent('click');
    await useAtRandom(page, 30);
  }
  await useAtRandom(page, view === 'play' ? 150 : 40);
  await tablet.open(link);
  await page.evaluate(playOn);
  await useAtRandom(page, 40);
}

test('the home screen can be used with only its own module', async ({ tablet, page }) => {
  await refuseLaterModules(page);
  await tablet.visit();
  await useAtRandom(page, 40);
  await expect(page.locator('#notice')).toBeHidden();
});

for (const game of GAMES) {
  test(`each view of ${game} can be played with only the modules that it asks for`, async ({
    tablet,
    page,
  }) => {
    test.slow(game === 'dobble', 'Every change of a deck lays its cards out again');
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/engine-([a-z]+)/.exec(request.url())?.[1]));
    await refuseLaterModules(page);
    await tablet.visit(`#/${game}/why`);
    for (const view of await idsUnder(page, 'view/')) {
      await tablet.visit(`#/${game}/${view}?seed=1`);
      await useEveryPart(tablet, view);
      await expect(page.locator('#notice')).toBeHidden();
    }
    expect(GAMES.filter((other) => other !== game && fetched.has(other))).toEqual([]);
  });
}

for (const game of GAMES) {
  test(`every level of ${game} can be played with only the modules of its part`, async ({ tablet, page }) => {
    await refuseLaterModules(page);
    await tablet.visit(`#/${game}/path?level=1&seed=1`);
    const { chapters } = await tablet.state();
    const [firstLevel, firstOfSecondPart] = [1, 2].map(
      (part) => chapters.find((each) => each.part === part).levels[0],
    );
    for (const level of chapters.flatMap(({ levels }) => levels)) {
      if (level === firstLevel || level === firstOfSecondPart)
        await tablet.visit(`#/${game}/path?level=${level}&seed=1`);
      await tablet.open(`#/${game}/path?level=${level}&seed=1`);
      await page.evaluate(playOn);
      await useAtRandom(page, 40);
      // The last hint gives the answer, and leads to a twin.
      await tablet.open(`#/${game}/path?level=${level}&seed=2`);
      for (let hint = 0; hint < 4; hint++) {
        await page.evaluate(() => document.querySelector('[data-id="hint"]')?.click());
        await useAtRandom(page, 1);
      }
    }
    await expect(page.locator('#notice')).toBeHidden();
  });
}

test('a game’s other tabs are fetched once it is on screen, and then open with no connection', async ({
  tablet,
  page,
}) => {
  const ahead = page.waitForResponse(codeOf('queen-course'));
  await tablet.visit('#/queen/play?from=11-15');
  await ahead;
  await page.waitForLoadState('networkidle');
  await cutConnection(page);
  await tablet.tap('view/why');
  await expect(tablet.node('why/step')).toContainText('The sieve');
});

test('a tab whose module does not come leaves the game open, and can be tried again', async ({
  tablet,
  page,
}) => {
  await page.route(codeOf('course'), (route) => route.abort());
  await tablet.visit('#/queen/play?from=11-15');
  await tablet.tap('view/why');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  expect((await tablet.state()).view).toBe('play');
  await page.unroute(codeOf('course'));
  await tablet.uncover('view/why');
  await tablet.node('view/why').press('Enter');
  await expect(tablet.node('why/step')).toContainText('The sieve');
});

test('a module that arrives after a change of language speaks both languages', async ({ tablet, page }) => {
  const held = [];
  await page.route(codeOf('queen-course'), (route) => held.push(route));
  await tablet.visit('#/queen/play?from=11-15&lang=en');
  await tablet.open('#/queen/play?from=11-15&lang=hu');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await tablet.open('#/queen/why?lang=hu');
  await expect(tablet.node('why/step')).toContainText('szita');
  await tablet.open('#/queen/why?lang=en');
  await expect(tablet.node('why/step')).toContainText('The sieve');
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
  await page.route(codeOf('race'), (route) => route.abort());
  await tablet.visit('#/queen/play?from=11-15');
  await expect(tablet.open('#/%72ace/play')).rejects.toThrow('could not be downloaded');
  expect((await tablet.state()).game).toBe('queen');

  await expect(tablet.visit('#/race/play?target=40')).rejects.toThrow('could not be downloaded');
  await page.unroute(codeOf('race'));
  await page.reload();
  await page.evaluate(() => window.kavics.ready);
  expect((await tablet.state()).link).toContain('target=40');
});

for (const [keys, module] of [
  ['ready=1', 'split'],
  [`i1=note%3AHello&i2=${encodeURIComponent('race/path?level=1')}&item=2`, 'race-course'],
]) {
  test(`a lesson with a name and ${keys} fetches its item beside the engine`, async ({ page, site }) => {
    await page.route(codeOf('first'), () => undefined);
    const [request] = await Promise.all([
      page.waitForRequest(codeOf(module)),
      page.goto(`${site}#/lesson/play?name=Anna&${keys}`, { waitUntil: 'commit' }),
    ]);
    expect((await request.response()).ok()).toBe(true);
  });
}
