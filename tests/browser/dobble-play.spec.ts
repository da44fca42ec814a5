import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures';
import { SITE } from './support/server';

function matchOf({ middle, hands }, player) {
  const shared = hands[player].filter((symbol) => middle.includes(symbol));
  expect(shared).toHaveLength(1);
  return `${player}-${shared[0]}`;
}

const missOf = ({ middle, hands }, player) =>
  `${player}-${hands[player].find((each) => !middle.includes(each))}`;
const movesOf = (tablet) => async () => (await tablet.state()).moves;

test('a short game is set up, counted down and won by touch', async ({ tablet }) => {
  await tablet.visit('#/dobble/play');
  for (const id of ['new-game', 'setup/players/2', 'setup/cards/short', 'setup/confirm'])
    await tablet.tap(id);
  await expect(tablet.node('status')).toHaveText(/^[123]$/);
  for (const player of [0, 1, 1, 0, 1, 1, 1]) {
    const state = await tablet.state();
    await tablet.tap(tablet.move(matchOf(state, player)));
    await expect.poll(movesOf(tablet)).toHaveLength(state.moves.length + 1);
  }
  expect(await tablet.state()).toMatchObject({ over: true, winner: 1 });
  await expect(tablet.node('status')).toContainText('Player 2 wins!');
});

test('a game is won with Tab, arrows and Enter', async ({ tablet }) => {
  await tablet.visit('#/dobble/play?players=2&cards=7&seed=5');
  await tablet.reach('hand/0');
  for (let card = 0; card < 3; card++) {
    await tablet.reach(
      await tablet.move(matchOf(await tablet.state(), 0)).getAttribute('data-id'),
      'ArrowRight',
    );
    await tablet.press('Enter');
  }
  expect(await tablet.state()).toMatchObject({ over: true, winner: 0 });
  expect(await tablet.focused()).toBe('again');
});

test('each of four players has keys of their own', async ({ tablet }) => {
  await tablet.visit('#/dobble/play?players=4&cards=9&seed=6');
  const keys = ['asd', 'jkl', 'cvb', '789'];
  const cursors = [0, 0, 0, 0];
  await tablet.press(...keys.map((own) => own[1]));
  for (const player of [0, 1, 2, 3, 2]) {
    const move = matchOf(await tablet.state(), player);
    const slot = Number((await tablet.move(move).getAttribute('data-id')).split('/')[2]);
    const key = keys[player][slot < cursors[player] ? 0 : 2];
    await tablet.press(...Array(Math.abs(slot - cursors[player])).fill(key), keys[player][1]);
    cursors[player] = slot;
    expect((await tablet.state()).moves.at(-1)).toBe(move);
  }
  expect(await tablet.state()).toMatchObject({ over: true, winner: 2 });
});

test('of four right fingers at once one wins, not always the same, and nobody is punished', async ({
  tablet,
}) => {
  await tablet.visit('#/dobble/play?players=4&seed=7');
  for (let round = 1; round <= 6; round++) {
    const state = await tablet.state();
    await tablet.down([0, 1, 2, 3].map((player) => tablet.move(matchOf(state, player))));
    await tablet.up(0, 1, 2, 3);
    await expect.poll(movesOf(tablet)).toHaveLength(round);
    await expect(tablet.page.locator('[data-move][aria-disabled]')).toHaveCount(0);
  }
  expect(new Set((await tablet.state()).moves.map((move) => move[0])).size).toBeGreaterThan(1);
});

test('of four fingers at once the right one wins and the wrong ones are locked out', async ({ tablet }) => {
  await tablet.visit('#/dobble/play?players=4&seed=8');
  const state = await tablet.state();
  const moves = [missOf(state, 0), matchOf(state, 1), missOf(state, 2), missOf(state, 3)];
  await tablet.down(moves.map((move) => tablet.move(move)));
  await tablet.up(0, 1, 2, 3);
  await expect(tablet.page.locator('[data-move][aria-disabled]')).toHaveCount(24);
  await expect.poll(movesOf(tablet)).toEqual([moves[1]]);
  await expect(tablet.page.locator('[data-move][aria-disabled]')).toHaveCount(0);
});

test('a cancelled touch does nothing, and a resting finger blocks nothing', async ({ tablet }) => {
  await tablet.visit('#/dobble/play?players=2&seed=9');
  const state = await tablet.state();
  await tablet.down({ 1: tablet.move(matchOf(state, 0)) });
  await tablet.cancel();
  await tablet.down({ 2: tablet.move(missOf(state, 0)) });
  await tablet.page.waitForTimeout(800);
  expect((await tablet.state()).moves).toEqual([]);
  await tablet.tap(tablet.move(matchOf(state, 1)));
  await expect.poll(movesOf(tablet)).toEqual([matchOf(state, 1)]);
  await tablet.up(2);
  await expect(tablet.page.locator('[data-move][aria-disabled]')).toHaveCount(0);
});

test('the page API plays straight after opening, and a reload keeps the game', async ({ tablet }) => {
  await tablet.visit();
  const opened = await tablet.open('#/dobble/play?symbols=9&players=3&seed=1');
  expect(await tablet.page.locator('[data-move]').count()).toBe(27);
  await expect(tablet.play(missOf(opened, 2))).rejects.toThrow(missOf(opened, 2));
  const played = await tablet.play(matchOf(opened, 2));
  expect(played.middle).toEqual(opened.hands[2]);
  await tablet.page.reload();
  await tablet.page.evaluate(() => window.kavics.ready);
  expect(await tablet.state()).toEqual(played);
});

// The first card of this deal holds the apple, which is red in the middle.
const APPLE_DEAL = '#/dobble/play?symbols=3&players=2&seed=6';
async function expectApple(tablet) {
  const isRed = ([red, green]) => red > 180 && green < 90;
  await expect.poll(async () => isRed(await tablet.pixel(tablet.move('0-1')))).toBe(true);
}

test('pictures come back after a lost context', async ({ tablet }) => {
  await tablet.watch();
  await tablet.visit(APPLE_DEAL);
  await expectApple(tablet);
  await tablet.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    context.loseContext();
    await next('webglcontextlost');
    context.restoreContext();
    await next('webglcontextrestored');
  });
  await expectApple(tablet);
});

test('pictures load in the single file', async ({ tablet }) => {
  tablet.url = pathToFileURL(join(SITE, '../kavics.html')).href;
  await tablet.watch();
  await tablet.visit(APPLE_DEAL);
  await expectApple(tablet);
});

test('without its pictures the game says so and goes on with numbers', async ({ tablet }) => {
  await tablet.page.route(/pictures-/, (route) => route.abort());
  await tablet.visit('#/dobble/play?players=2&seed=1');
  await expect(tablet.page.getByRole('alert')).toContainText('could not be loaded');
  await tablet.tap(tablet.move(matchOf(await tablet.state(), 0)));
  await expect.poll(movesOf(tablet)).toHaveLength(1);
});
