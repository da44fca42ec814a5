// Tasks of the fifth card and of Dobble, solved with the keyboard alone.
import { expect, test } from './support/fixtures';

/** A board to Tab to, and the controls to choose in it with the arrows. */
type Visit = [board: string, ...controls: string[]];

const under = (start: string, names: string) => names.split(' ').map((name) => `${start}${name}`);

const TASKS: Record<string, Visit[]> = {
  'trick/task?kind=order&seed=1': [['trick/orders', ...under('trick/orders/', '6 4 5')]],
  'trick/task?kind=name&shown=AC-2D-3D-4D': [['trick/deck', 'trick/card-2C']],
  'trick/task?kind=lay&hand=AC-7D-TH-JS-KS': [['trick/hand', ...under('trick/card-', 'JS AC TH 7D')]],
  'trick/task?kind=code&deck=5&draft=1341311310': [
    ['trick/hand', ...under('trick/open-', '0 1')],
    ['task/check'],
  ],
  'trick/task?kind=show&clock=plain&rounds=1&seed=1': [['trick/choices', 'trick/card-TH']],
  'trick/task?kind=show&you=assistant&rounds=1&seed=1': [['trick/hand', ...under('trick/card-', '2S 8S 6S')]],
  'dobble/task?kind=odd&rounds=1&seed=1': [['cards', 'card/2']],
  'dobble/task?kind=fill&cards=4&holes=3&rounds=1&seed=1': [['palette', ...under('symbol/', '4 7 2')]],
  'dobble/task?kind=break&seed=1': [['cards', ...under('card/', '6 0')]],
  'dobble/task?kind=finish&seed=1': [
    ['palette', ...under('symbol/', '7 2 4 2 6 1 5 3 2 6 5 7')],
    ['task/check'],
  ],
  'dobble/task?kind=missing&symbols=3&lost=1&seed=1': [
    ['palette', ...under('symbol/', '2 4 6')],
    ['task/check'],
  ],
  'dobble/task?kind=cross&seed=1&moves=22': [['plane', 'symbol/18']],
  'dobble/task?kind=most&symbols=3': [['keypad', 'keypad/7'], ['confirm']],
};

async function solve(tablet, link, visits) {
  await tablet.open(`#/${link}`);
  for (const [board, ...controls] of visits) {
    await tablet.reach(board);
    if (controls.length === 0) await tablet.press('Enter');
    for (const control of controls) {
      await tablet.press('Home');
      await tablet.reach(control, 'ArrowRight');
      await tablet.press('Enter');
    }
  }
  expect.soft(await tablet.state()).toMatchObject({ task: { solved: true, tries: 1 } });
}

for (const game of ['trick', 'dobble']) {
  test(`each kind of task of ${game} is solved by keyboard`, async ({ tablet }) => {
    await tablet.visit();
    for (const [link, visits] of Object.entries(TASKS)) {
      if (link.startsWith(game)) await test.step(link, () => solve(tablet, link, visits));
    }
  });
}
