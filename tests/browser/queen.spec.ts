import { expect, test } from './support/fixtures';

const WINNING = ['0-0', '1-2', '3-5', '4-7', '6-10', '8-13', '9-15'].flatMap((square) => [
  square,
  square.split('-').reverse().join('-'),
]);

/** Waits for the player's turn, and returns a winning move, or nothing once the game is over. */
async function winningMove(tablet) {
  await expect(tablet.node('status')).toContainText(/Your turn|win/);
  const legal = await tablet.page
    .locator('[data-move]')
    .evaluateAll((all) => all.map((each) => each.dataset.move));
  return WINNING.find((square) => legal.includes(square));
}

test('from the home screen to a win over the perfect computer, by touch', async ({ tablet }) => {
  await tablet.visit();
  await tablet.tap('home/queen');
  await tablet.tap('level/free');
  await tablet.tap('new-game');
  await tablet.tap('setup/opponent/perfect');
  await tablet.tap('setup/confirm');
  for (let move = await winningMove(tablet); move; move = await winningMove(tablet)) {
    await tablet.tap(tablet.move(move));
  }
  expect(await tablet.state()).toMatchObject({ over: true, winner: 'first' });
  await expect(tablet.node('status')).toContainText('You win!');
});

test('a win by keyboard alone', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=11-15&opponent=perfect');
  await tablet.reach('stage');
  for (let move = await winningMove(tablet); move; move = await winningMove(tablet)) {
    const [x, y] = (await tablet.focused()).replace('queen/', '').split('-').map(Number);
    const [toX, toY] = move.split('-').map(Number);
    await tablet.press(...Array(x - toX).fill('ArrowLeft'), ...Array(y - toY).fill('ArrowDown'), 'Enter');
  }
  expect(await tablet.state()).toMatchObject({ over: true, winner: 'first' });
});

test('the heaps can be played by keyboard', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=3-3&form=pebbles');
  await tablet.reach('queen/left');
  await tablet.reach('queen/left/3', 'ArrowLeft');
  await tablet.press('Enter');
  await tablet.reach('queen/from');
  await tablet.press('ArrowLeft');
  await tablet.reach('take');
  await tablet.press('Space');
  expect(await tablet.state()).toMatchObject({ moves: ['0-0'], winner: 'first' });
});

test('the queen is drawn where the game says she is', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=7-7&opponent=human');
  const belowCrown = async (id) => {
    const box = await tablet.node(id).boundingBox();
    return tablet.pixel({ x: box.x + box.width / 2, y: box.y + box.height * 0.84 });
  };
  const ink = [0x1f, 0x2a, 0x44];
  expect(await belowCrown('queen/3-3')).not.toEqual(ink);
  await tablet.drag('queen/7-7', 'queen/3-3');
  await expect.poll(() => belowCrown('queen/3-3')).toEqual(ink);
  expect(await belowCrown('queen/0-0')).toEqual([0xe3, 0xa7, 0x2b]);
});

test('a large board zooms by pinch and by button, and pans', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=99-99&opponent=human');
  const square = () => tablet.node('queen/50-50').boundingBox();
  const small = await square();
  const { x, y } = await tablet.centre('queen/50-50');
  await tablet.down({ 1: { x: x - 30, y }, 2: { x: x + 30, y } });
  await tablet.slide({ 1: { x: x - 150, y }, 2: { x: x + 150, y } });
  await tablet.up(1, 2);
  const large = await square();
  expect(large.width).toBeGreaterThan(small.width * 4);

  await tablet.drag({ x: x + 100, y: y + 100 }, { x: x + 160, y: y + 100 });
  expect((await square()).x - large.x).toBeCloseTo(60, 0);
  await tablet.tap('zoom/out');
  await expect.poll(async () => (await square()).width).toBeCloseTo(large.width / 2, 0);
  await tablet.tap('queen/50-50');
  expect((await tablet.state()).moves).toEqual(['50-50']);
});

test('a start can be typed or tapped', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=11-15');
  await tablet.tap('new-game');
  await tablet.node('setup/x').fill('40');
  await tablet.tap('setup/confirm');
  expect((await tablet.state()).link).toContain('from=40-15');

  await tablet.tap('new-game');
  const queen = await tablet.node('queen/40-15').boundingBox();
  await tablet.tap({ x: queen.x - queen.width * 9.5, y: queen.y + queen.height / 2 });
  await tablet.tap('setup/confirm');
  expect((await tablet.state()).link).toContain('from=30-15');
});

test('a small square is chosen by a finger, and then confirmed', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=11-15&opponent=human');
  const { x, y } = await tablet.centre('queen/9-15');
  await tablet.tap({ x: x + 6, y: y + 5 });
  expect((await tablet.state()).moves).toEqual([]);
  await tablet.tap('confirm');
  expect((await tablet.state()).moves).toEqual(['9-15']);
});

test('a right move is played to its end, and only the answer is kept', async ({ tablet }) => {
  await tablet.visit('#/queen/path?level=2&seed=1');
  await tablet.tap(tablet.move('1-2'));
  await expect(tablet.node('status')).toContainText('finish the game');
  await tablet.tap(tablet.move('0-0'));
  await expect(tablet.node('status')).toContainText('Solved!');
  expect(await tablet.state()).toMatchObject({ moves: ['1-2'], task: { solved: true, tries: 1 } });
});
