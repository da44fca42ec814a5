// Levels are played by keyboard alone, and what Orca says is checked.
import { test } from './listener';

const BOTH_CARDS = /Card 1: \w.*Card 2: \w/;

async function arriveFromHome(user, game, ...answer) {
  await user.visit('');
  await user.reach(`home/${game}`);
  await user.press('Return', ...answer);
}

test('the queen: a level is solved by ear', async ({ user }) => {
  await arriveFromHome(user, 'queen', /Corner the queen\. .*column \d, row \d.* Get to a white star/);
  let [x, y] = user
    .heard()
    .match(/column (\d), row (\d)/)
    .slice(1)
    .map(Number);
  await user.reach('stage');
  await user.hears(`Board, with the queen on (${x}, ${y})`);
  const key = x === 0 ? 'Down' : y === 0 ? 'Left' : 'Page_Down';
  while (x + y > 0) {
    [x, y] = [Math.max(x - 1, 0), Math.max(y - 1, 0)];
    await user.press(key, `Move to (${x}, ${y})`);
  }
  await user.press('Return', 'Solved!', 'You got there before Pebble', /Next (push )?button/);
  await user.press('Return', /column \d, row \d.* Get to a white star/, 'Board, with the queen on');
});

test('the queen: the computer’s move and a hint are announced', async ({ user }) => {
  await user.visit('#/queen/path?level=2&seed=271387066');
  await user.reach('stage');
  await user.press('Tab', /Hint (push )?button/);
  await user.press('Return', 'Hint 1 of 3. Keep off the lines');
  await user.press('shift+Tab', 'The queen, on (4, 3)');
  await user.press('Left', 'Move to (3, 3)');
  await user.press('Return', 'Pebble: moved to (0, 0)', /Try again (push )?button/);
});

test('the queen: the arrows stay on a marking board, and say only the square', async ({ user }) => {
  const onlySquare = (x, y) => new RegExp(`^Mark \\(${x}, ${y}\\) toggle button not pressed\\.$`);
  await user.visit('#/queen/path?level=4');
  await user.reach('stage');
  await user.hears('Board. Arrow keys choose a square to mark', '(0, 0), not to be marked');
  await user.press('Right', onlySquare(1, 0));
  await user.press('Up', onlySquare(1, 1));
  await user.press('Return', /^pressed/);
  await user.press('Up', onlySquare(1, 2));
  await user.press('Left', onlySquare(0, 2));
  await user.press('Down', onlySquare(0, 1));
  await user.press('Tab', /Check (push )?button/);
});

test('the menu names itself once, and Rules is read out', async ({ user }) => {
  await user.visit('#/queen/path?level=1');
  await user.reach('menu');
  await user.press('Return', /^Menu panel\. Rules (push )?button/);
  await user.press('Return', /^Rules panel\. (?!Rules)/, /Take turns to move the queen.*Enter moves\./);
  await user.press('Escape', /Menu (push )?button/);
});

test('the coins: a level is solved by ear', async ({ user }) => {
  await arriveFromHome(user, 'coins', 'Blindfold coins.', 'Make them all alike', /tails, heads|heads, tails/);
  await user.reach('stage');
  await user.hears('The table, clockwise', /corner 1: (heads|tails)/);
  await user.press('Right', /^corner 2: (heads|tails)/);
  await user.press('space', /^pressed/);
  await user.press('Tab', /Flip 1 coin (push )?button/);
  await user.press('Return', 'Solved! All alike!', /Next (push )?button/);
  await user.press('Return', 'Make them all alike', /Still possible: (heads|tails)/);
});

test('Dobble: a level is solved by keyboard', async ({ user, tablet }) => {
  const symbolsOn = (card) => tablet.node(`card/${card}`).getByRole('button').allTextContents();
  await arriveFromHome(user, 'dobble', 'Dobble cards.', BOTH_CARDS, 'the picture that is on both cards');
  await user.reach('stage');
  await user.hears(`Card 1: ${(await symbolsOn(0)).join(', ')}`);
  for (const answer of ['Pair 2 of 4', 'Pair 3 of 4', 'Pair 4 of 4', 'Solved!']) {
    const [first, second] = [await symbolsOn(0), await symbolsOn(1)];
    const match = first.findIndex((symbol) => second.includes(symbol));
    await user.reach(`card/0/${match}`, 'Right');
    await user.press('Return', answer);
  }
  await user.hears(/Solved! Both cards have this one: \w/, /Next (push )?button/);
});

test('Dobble: each question comes with its two cards', async ({ user }) => {
  await user.visit('#/dobble/path?level=1&seed=4128492978');
  await user.reach('stage');
  await user.press('Right', 'snail');
  await user.press('Return', 'Pair 2 of 4', BOTH_CARDS);
});
