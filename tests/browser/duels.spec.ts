import { expect, test } from './support/fixtures';

/** Makes moves until the game is over, leaving time for the computer's. */
async function finish(tablet, makeMove) {
  for (;;) {
    await expect(tablet.node('status')).toContainText(/Your turn|win(s|!)( |\.)/);
    const state = await tablet.state();
    if (state.over) return state;
    await makeMove(state);
    await expect.poll(async () => (await tablet.state()).moves.length).toBeGreaterThan(state.moves.length);
  }
}

async function showMove(tablet) {
  for (let step = 0; step < 3; step++) await tablet.tap('hint');
}

test('a heap is cut by a tap and by a swipe, and equal parts are refused', async ({ tablet }) => {
  await tablet.visit('#/split/play?heaps=13&opponent=human');
  await tablet.tap(tablet.move('13-5'));
  await tablet.tap('split/8/4');
  await expect(tablet.page.getByRole('alert')).toContainText('equal parts are forbidden');
  const { x, y } = await tablet.centre('split/8/6');
  await tablet.drag({ x, y: y - 30 }, { x, y: y + 60 });
  expect((await tablet.state()).moves).toEqual(['13-5', '8-2']);
  while (!(await tablet.state()).over) await tablet.tap(tablet.page.locator('[data-move]').first());
});

test('the race is won along the ladder, by touch', async ({ tablet }) => {
  await tablet.visit('#/race/play?target=100&opponent=perfect&you=second');
  const ladder = ['3', '10', '33', '100'];
  expect(await finish(tablet, () => tablet.tap(tablet.move(ladder.shift())))).toMatchObject({
    winner: 'second',
  });
});

test('the race in pebbles is won by following the hints', async ({ tablet }) => {
  await tablet.visit('#/race/play?target=13&opponent=perfect&form=pebbles');
  const end = await finish(tablet, async () => {
    await showMove(tablet);
    await tablet.tap('confirm');
  });
  expect(end.winner).toBe('first');
});

test('Fibonacci nim is lost by touch, reviewed, and tried again', async ({ tablet }) => {
  await tablet.visit('#/fibonacci/play?pile=10&opponent=perfect');
  await expect(tablet.node('taking/cap')).toHaveText('Take at most: 9');
  const end = await finish(tablet, async () => {
    await tablet.tap('pile/1');
    await tablet.tap('confirm');
  });
  expect(end.winner).toBe('second');
  await tablet.tap('review-open');
  await expect(tablet.node('status')).toContainText('would have kept it: take 2');
  await tablet.tap('review/confirm');
  expect((await tablet.state()).moves).toEqual([]);
});

const BY_KEYBOARD = {
  'split/play?heaps=6': ['stage'],
  'race/play?target=5': ['stage'],
  'fibonacci/play?pile=4': ['pile', 'confirm'],
};
for (const [link, stops] of Object.entries(BY_KEYBOARD)) {
  test(`${link} is finished by keyboard alone`, async ({ tablet }) => {
    await tablet.visit(`#/${link}&opponent=easy`);
    const end = await finish(tablet, async () => {
      for (const stop of stops) {
        await tablet.reach(stop);
        await tablet.press('Enter');
      }
    });
    expect(end.winner).not.toBeNull();
  });
}

test('the Grundy values to 2^20 have the known sum, and a long table can be cancelled', async ({
  tablet,
}) => {
  await tablet.visit();
  expect((await tablet.open('#/split/explore?upto=1048576')).grundy).toEqual({
    count: 1048576,
    sum: 67475283,
    max: 231,
  });
  await tablet.page.evaluate(() => void window.kavics.open('#/split/explore?upto=4194304'));
  await tablet.tap('cancel');
  await expect(tablet.node('cancel')).not.toBeAttached();
  expect((await tablet.state()).grundy.count).toBeLessThan(4194304);
});

test('the wheel zooms the map and the plot', async ({ tablet, page }) => {
  for (const [link, figure] of [
    ['#/queen/explore?tool=map', 'map'],
    ['#/split/explore?upto=60', 'plot'],
  ]) {
    await tablet.visit(link);
    const { x, y } = await tablet.centre(figure);
    await page.mouse.move(x, y);
    await expect(tablet.node('zoom/in')).not.toHaveAttribute('aria-disabled');
    await page.mouse.wheel(0, -600);
    await expect(tablet.node('zoom/in')).toHaveAttribute('aria-disabled');
  }
});

test('the golden map is exact at its far end', async ({ tablet }) => {
  await tablet.visit('#/queen/explore?tool=map');
  await tablet.tap('map/span/10');
  await tablet.node('map/n').fill('317811');
  await expect(tablet.node('explore/remark')).toContainText('(514228, 832039)');
  const map = await tablet.node('map').boundingBox();
  const colourAt = (across, up) =>
    tablet.pixel({ x: map.x + map.width * (0.545 + across / 10), y: map.y + map.height * (0.545 - up / 10) });
  const gold = [0xe3, 0xa7, 0x2b];
  await expect.poll(() => colourAt(0, 0)).toEqual(gold);
  // The next winning square is (514230, 832042).
  expect(await colourAt(2, 3)).toEqual(gold);
  expect(await colourAt(1, 2)).not.toEqual(gold);
});

for (const link of ['race/play?target=100', 'split/play?heaps=13', 'nim/play?heaps=3-4-5']) {
  test(`after a move by keyboard in ${link} the focus stays on the board`, async ({ tablet, page }) => {
    await tablet.visit(`#/${link}&opponent=perfect&seed=1`);
    await page.locator('[data-move]').first().focus();
    await tablet.press('Enter');
    await expect.poll(async () => (await tablet.state()).moves.length).toBe(2);
    await expect(tablet.node('stage').locator(':focus')).toHaveCount(1);
  });
}
