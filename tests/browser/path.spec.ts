// A pupil's way through a game: levels, a proof, Why and a rule of their own.
import { expect, test } from './support/fixtures';

async function tapMoves(tablet, ...moves) {
  for (const move of moves) await tablet.tap(tablet.move(move));
}

test('a level is solved by touch, stays ticked, and the tile leads on from it', async ({ tablet, page }) => {
  await tablet.visit();
  await tablet.tap('home/queen');
  await tapMoves(tablet, '0-0');
  await expect(tablet.node('status')).toContainText('Solved!');
  await tablet.doubleTap('task/next');
  expect(await tablet.state()).toMatchObject({ view: 'path', moves: [], task: { solved: false } });

  await page.reload();
  await tablet.tap('home');
  await tablet.tap('home/queen');
  const { link, levels } = await tablet.state();
  expect(link).toContain('level=11');
  expect(levels).toEqual([true, ...Array(levels.length - 1).fill(false)]);
});

test('a wrong move is played out, and the right one then counts as the second try', async ({ tablet }) => {
  await tablet.visit('#/queen/task?kind=move&from=2-4');
  await tapMoves(tablet, '2-2');
  await expect(tablet.node('status')).toContainText('Pebble has won');
  await tablet.tap('task/again');
  await tapMoves(tablet, '2-1');
  expect((await tablet.state()).task).toMatchObject({ solved: true, tries: 2 });
});

test('a proof is built by keyboard, a forgotten move is found, and the tree is printed', async ({
  tablet,
  page,
}) => {
  const choose = async (board, control) => {
    await expect(tablet.node(control)).toBeEnabled();
    await tablet.reach(board);
    await tablet.reach(control, 'ArrowRight');
    await tablet.press('Enter');
  };
  await tablet.visit('#/split/task?kind=prove&heaps=4');
  await choose('prove/done', 'prove/done');
  await expect(tablet.node('status')).toContainText('1 + 3');
  await choose('split/cuts', 'split/3/1');
  await choose('prove/done', 'prove/done');
  await expect(tablet.node('status')).toContainText('Solved!');
  await tablet.tap('task/print');
  await expect(page.getByRole('dialog')).toContainText('1 + 3');
});

test('Why holds its argument back until the question is answered', async ({ tablet, page }) => {
  await tablet.visit('#/nim/why?step=3');
  await tablet.tap('why/option/1');
  await expect(page.locator('#mirror')).toContainText('1 + 3 has an even total too');
  await expect(page.locator('#mirror')).not.toContainText('Call heaps balanced');
  await tablet.tap('why/option/3');
  await expect(page.locator('#mirror')).toContainText('Call heaps balanced');
});

test('a word of the rule is changed in New game, and Nim is then won by it', async ({ tablet }) => {
  await tablet.visit('#/nim/play?heaps=3&opponent=perfect');
  for (const id of ['new-game', 'setup/last', 'setup/confirm']) await tablet.tap(id);
  await tapMoves(tablet, '3-2');
  await expect.poll(() => tablet.state()).toMatchObject({ over: true, winner: 'first' });
});

test.describe('east of the date line', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('today’s puzzle is that of the device’s own date, at home and in an embed', async ({
    tablet,
    page,
  }) => {
    await page.clock.setFixedTime(new Date('2027-01-30T20:00:00Z'));
    await tablet.visit();
    await tablet.tap('today');
    await expect.poll(async () => (await tablet.state()).link).toContain('date=2027-01-31');
    const { task } = await tablet.state();
    await tablet.visit('#/today?embed=1');
    expect(await tablet.state()).toMatchObject({ task, player: null });
    await expect(tablet.open('#/today?date=2027-02-30')).rejects.toThrow('date=2027-02-30');
  });
});
