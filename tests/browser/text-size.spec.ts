import { expect, test } from './support/fixtures';
import { GAMES } from './support/server';

async function enlargeTo200(tablet) {
  await tablet.visit();
  for (const percent of [150, 200]) {
    await tablet.reach('text-size');
    await tablet.press('Enter');
    await expect(tablet.node('text-size')).toContainText(`${percent}%`);
  }
}

test('text at 200% doubles everything, is remembered, and a game can be won', async ({ tablet }) => {
  await enlargeTo200(tablet);
  await tablet.visit('#/queen/play?from=3-4&opponent=perfect');
  expect((await tablet.node('home').boundingBox()).height).toBe(88);
  await tablet.tap(tablet.move('1-2'));
  await expect.poll(async () => (await tablet.state()).moves.length).toBe(2);
  await tablet.tap(tablet.move('0-0'));
  expect((await tablet.state()).winner).toBe('first');
});

test.describe('where the screen is larger than the window', () => {
  test.use({ viewport: { width: 768, height: 800 } });

  test('a swipe scrolls it, and touches still land where they should', async ({ tablet, page }) => {
    await enlargeTo200(tablet);
    await tablet.open('#/queen/play?from=3-4&opponent=human');
    await expect(tablet.node('new-game')).not.toBeInViewport();
    const top = () => page.locator('#app').evaluate((app) => app.scrollTop);
    // The window is 800 short of the end. Whether a swipe of 760 also glides depends on the machine's speed.
    for (const least of [700, 800]) {
      await tablet.settle();
      await tablet.drag({ x: 8, y: 780 }, { x: 8, y: 20 });
      await expect.poll(top).toBeGreaterThanOrEqual(least);
    }
    expect(await top()).toBe(800);
    await tablet.tap('new-game');
    await expect(tablet.node('setup/confirm')).toBeAttached();
  });

  test('the keyboard’s focus is kept in view', async ({ tablet }) => {
    await enlargeTo200(tablet);
    await tablet.open('#/race/play?target=5');
    await tablet.reach('new-game');
    await expect(tablet.node('new-game')).toBeInViewport({ ratio: 0.95 });
    await tablet.reach('home', 'Shift+Tab');
    await expect(tablet.node('home')).toBeInViewport({ ratio: 0.95 });
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, isMobile: true });

  test('tiles are enlarged too, and a game opens at its top however far home was scrolled', async ({
    tablet,
    page,
  }) => {
    await tablet.visit();
    const usual = (await tablet.node('home/queen').boundingBox()).width;
    await enlargeTo200(tablet);
    expect((await tablet.node('home/queen').boundingBox()).width).toBeGreaterThan(1.8 * usual);
    const app = page.locator('#app');
    await app.evaluate((element) => element.scrollTo(0, 9999));
    expect(await app.evaluate((element) => element.scrollTop)).toBeGreaterThan(100);
    await tablet.node('home/nim').dispatchEvent('click');
    await expect(tablet.node('prompt')).toBeInViewport({ ratio: 0.95 });
    expect(await app.evaluate((element) => element.scrollTop)).toBe(0);
  });

  test('text at 200% reflows, and a game is finished without scrolling', async ({ tablet, page }) => {
    const wordsHeight = async () => {
      await tablet.visit('#/queen/play?from=3-4&opponent=perfect');
      return (await tablet.node('prompt').boundingBox()).height;
    };
    const usual = await wordsHeight();
    await enlargeTo200(tablet);
    expect(await wordsHeight()).toBeGreaterThan(2 * usual);
    expect(await page.locator('#app').evaluate((app) => app.scrollWidth)).toBe(390);
    await expect(tablet.node('stage')).toBeInViewport({ ratio: 1 });
    await tablet.tap(tablet.move('1-2'));
    await expect.poll(async () => (await tablet.state()).moves.length).toBe(2);
    await tablet.tap(tablet.move('0-0'));
    expect((await tablet.state()).winner).toBe('first');
  });

  test('at 200% a swipe goes on from a panel to the page, down and up again', async ({ tablet, page }) => {
    await tablet.visit();
    await enlargeTo200(tablet);
    await tablet.open('#/split/why?step=1');
    await expect(tablet.node('why/next')).not.toBeInViewport();
    const swipe = async (from, to) => {
      await tablet.drag({ x: 195, y: from }, { x: 195, y: to });
      await tablet.settle();
    };
    await swipe(800, 600);
    const moved = await page.locator('#app').evaluate((app) => app.scrollTop);
    expect(moved).toBeGreaterThan(100);
    expect(moved).toBeLessThanOrEqual(200);
    await swipe(600, 200);
    await expect(tablet.node('why/next')).toBeInViewport({ ratio: 1 });
    await swipe(300, 800);
    await expect(tablet.node('home')).toBeInViewport({ ratio: 1 });
  });

  test('a pinch makes the race’s numbers as large as a finger', async ({ tablet, page }) => {
    await tablet.visit('#/race/play');
    const { height } = await tablet.node('race/1').boundingBox();
    const apart = (gap) => ({ 1: { x: 195 - gap, y: 330 }, 2: { x: 195 + gap, y: 330 } });
    await tablet.down(apart(30));
    for (const gap of [60, 90, 120, 150]) await tablet.slide(apart(gap));
    await tablet.up(1, 2);
    await expect.poll(async () => height * (await page.evaluate('visualViewport.scale'))).toBeGreaterThan(44);
  });
});

test.describe('at the browser’s own 200% zoom on a laptop', () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });

  test('every game has its status and New game in view', async ({ tablet }) => {
    await tablet.visit();
    for (const game of GAMES.filter((each) => each !== 'dobble')) {
      await tablet.open(`#/${game}/play?seed=1`);
      await expect(tablet.node('status')).toBeInViewport({ ratio: 1 });
      await tablet.reach('new-game');
      await expect(tablet.node('new-game')).toBeInViewport({ ratio: 1 });
    }
  });
});
