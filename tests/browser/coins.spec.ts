import { expect, test } from './support/fixtures';

const SEVEN = ['0101', '0011', '0101', '0001', '0101', '0011', '0101'];
const cornersOf = (flip) =>
  [...flip].flatMap((digit, corner) => (digit === '1' ? [`coins/corner/${corner}`] : []));

async function flipByTouch(tablet, flip) {
  for (const corner of cornersOf(flip)) await tablet.tap(corner);
  await tablet.tap(tablet.move(flip));
}

test('the seven moves beat the perfect turner by touch, and the replay shows real coins', async ({
  tablet,
}) => {
  await tablet.visit('#/coins/play?opponent=perfect');
  const coin = await tablet.node('coins/corner/0').boundingBox();
  const place = { x: coin.x + coin.width * 0.3, y: coin.y + coin.height / 2 };
  const [red, , blue] = await tablet.pixel(place);
  expect(blue).toBeGreaterThan(red + 30);

  for (const flip of SEVEN) await flipByTouch(tablet, flip);
  expect(await tablet.state()).toMatchObject({ moves: SEVEN, over: true, winner: 'first' });
  await expect.poll(async () => (await tablet.pixel(place))[0]).toBeGreaterThan(150);
  await tablet.tap('watch');
  await tablet.tap('replay/next');
  await expect(tablet.node('coins/narration')).toContainText(/Flip 1 does not win|The table/);
  await expect(tablet.node('coins/lying')).toHaveAttribute('aria-label', /heads.*tails|tails.*heads/);
});

test('the seven moves by keyboard alone', async ({ tablet }) => {
  await tablet.visit('#/coins/play?opponent=perfect');
  for (const flip of SEVEN) {
    await tablet.reach('coins/table');
    for (const corner of cornersOf(flip)) {
      await tablet.reach(corner, 'ArrowRight');
      await tablet.press('Space');
    }
    await tablet.press('Tab', 'Enter');
  }
  expect(await tablet.state()).toMatchObject({ moves: SEVEN, winner: 'first' });
});

test('the turner drags or taps, and loses within seven flips', async ({ tablet }) => {
  await tablet.visit('#/coins/play?you=turner&start=0010');
  const { x, y } = await tablet.centre('coins/lying');
  await tablet.drag({ x, y: y - 150 }, { x: x + 150, y });
  expect((await tablet.state()).moves.slice(0, 2)).toEqual(['0101', 't1']);
  for (let turns = 1; turns < 7; turns++) {
    await expect(tablet.node('status')).toContainText(/Your turn|wins/);
    if (!(await tablet.state()).over) await tablet.tap(tablet.move('t2'));
  }
  const { moves, winner } = await tablet.state();
  expect(winner).toBe('first');
  expect(moves.filter((move) => !move.startsWith('t')).length).toBeLessThanOrEqual(7);
});

test('two people hand the tablet over, and the blindfolded one is shown nothing', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/coins/play?opponent=human&seed=5');
  for (const flip of SEVEN) {
    expect(await page.locator('#mirror').innerHTML()).not.toMatch(/heads|tails/);
    await flipByTouch(tablet, flip);
    if ((await tablet.state()).over) break;
    await tablet.tap('ready');
    await expect(tablet.node('coins/lying')).toHaveAttribute('aria-label', /heads/);
    await tablet.tap(tablet.move('t3'));
    await tablet.tap('ready');
    expect(JSON.stringify(await tablet.state())).not.toContain('t3');
  }
  expect((await tablet.state()).winner).toBe('first');
});

test('giving up says who won, and keeps the coins hidden while it can be undone', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/coins/play?opponent=fair&seed=5&moves=0101');
  await tablet.tap('give-up');
  expect(await tablet.state()).toMatchObject({ over: true, winner: 'second', you: 'first' });
  await expect(tablet.node('status')).toContainText('wins');
  await expect(tablet.node('coins/lying')).not.toBeAttached();
  await expect(tablet.node('undo')).toBeEnabled();
  await tablet.tap('watch');
  await page.reload();
  await expect(tablet.node('coins/lying')).toBeAttached();
  await expect(tablet.node('undo')).toBeDisabled();
});

test('the turner plays by keyboard alone', async ({ tablet }) => {
  await tablet.visit('#/coins/play?you=turner&start=0010');
  for (const steps of [2, 1]) {
    await expect(tablet.node('status')).toContainText('Your turn');
    await tablet.reach('coins/turns');
    await tablet.reach(`coins/turn/${steps}`, 'ArrowRight');
    await tablet.press('Enter');
  }
  expect((await tablet.state()).moves.slice(0, 4)).toEqual(['0101', 't2', '0011', 't1']);
});

test('two people hand over by keyboard, and the focus follows them', async ({ tablet, page }) => {
  await tablet.visit('#/coins/play?opponent=human&seed=5&moves=1111');
  await tablet.reach('ready');
  await tablet.press('Enter');
  await expect.poll(() => tablet.focused()).toBe('coins/turn/0');
  await tablet.press('ArrowRight', 'Enter');
  await expect.poll(() => tablet.focused()).toBe('ready');
  expect(await page.locator('#mirror').innerHTML()).not.toMatch(/heads|tails/);
  await tablet.press('Enter');
  await expect.poll(() => tablet.focused()).toBe('coins/corner/0');
  for (const corner of cornersOf('1111')) {
    await tablet.reach(corner, 'ArrowRight');
    await tablet.press('Space');
  }
  await tablet.press('Tab', 'Enter');
  await expect.poll(() => tablet.focused()).toBe('ready');
  expect((await tablet.state()).moves).toEqual(['1111', '1111']);
});

test('the last level of the first part is won blindfolded, by touch, after a lost try', async ({
  tablet,
}) => {
  await tablet.visit('#/coins/path?level=35&seed=1&moves=0001.0001.0001.0001.0001.0001');
  await flipByTouch(tablet, '0001');
  await tablet.tap('task/again');
  for (const flip of SEVEN) await flipByTouch(tablet, flip);
  expect((await tablet.state()).task).toMatchObject({ solved: true, tries: 2 });
  await expect(tablet.node('coins/lying')).toHaveAttribute('aria-label', /heads, heads, heads, heads/);
});

test('a first level by keyboard alone', async ({ tablet }) => {
  await tablet.visit('#/coins/path?level=11');
  await tablet.reach('coins/table');
  await tablet.press('Space', 'Tab', 'Enter');
  await expect.poll(() => tablet.focused()).toBe('task/next');
});
