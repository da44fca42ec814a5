// The record of play against a real browser's storage, tabs and history. tests/conformance has the rules.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { openPortal } from './support/hosts';
import { Tablet } from './support/tablet';

const movesOf = async (tablet) => (await tablet.state()).moves;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function bringBack(tablet, place) {
  await tablet.node('new-game').dispatchEvent('click');
  await tablet.node(`setup/earlier/${place}`).dispatchEvent('click');
  return movesOf(tablet);
}

test('two tabs lose nothing', async ({ tablet, context, site }) => {
  await tablet.visit();
  const page = await context.newPage();
  const other = new Tablet(page, await context.newCDPSession(page), site);
  await other.visit('#/queen/play?from=11-15&opponent=human');
  await other.play('11-14');

  await tablet.node('home/queen').dispatchEvent('click');
  await expect.poll(() => movesOf(tablet)).toEqual(['11-14']);
  await tablet.play('8-14');
  await other.play('11-3');

  await tablet.visit('#/queen/play');
  expect(await movesOf(tablet)).toEqual(['11-14', '11-3']);
  expect(await bringBack(tablet, 0)).toEqual(['11-14', '8-14']);
});

test('Back takes no move back', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play');
  await tablet.play('11-14');
  for (const id of ['home', 'home/queen']) await tablet.tap(id);
  for (const view of ['explore', 'play']) await tablet.tap(`view/${view}`);
  await tablet.tap(page.locator('[data-move]').first());
  await expect.poll(async () => (await movesOf(tablet)).length).toBeGreaterThanOrEqual(4);
  const moves = await movesOf(tablet);

  for (const view of ['explore', 'play', null]) {
    await page.goBack();
    await expect.poll(async () => (await tablet.state()).view).toBe(view);
    if (view === 'play') expect(await movesOf(tablet)).toEqual(moves);
  }
  await tablet.tap('home/queen');
  expect(await movesOf(tablet)).toEqual(moves);
});

test('a link is saved only with the first move made in it', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play?from=5-9&opponent=human&moves=5-8');
  expect(await stored(page)).toEqual({});
  await tablet.play('5-7');
  await tablet.visit('#/queen/play');
  expect(await movesOf(tablet)).toEqual(['5-8', '5-7']);
});

test('an embed keeps its task, tells of its ending once, and stores nothing', async ({
  tablet,
  page,
  site,
}) => {
  await openPortal(page, site);
  const game = page.locator('#queen');
  const press = (id) =>
    page.frameLocator('#queen iframe').locator(`[data-id="${id}"]`).dispatchEvent('click');
  const state = () => game.evaluate((element) => element.state());
  await game.evaluate((element) => {
    window.endings = [];
    element.addEventListener('finished', ({ detail }) => window.endings.push(detail.state));
    return element.open('#/queen/play?from=3-4&opponent=perfect');
  });
  const { link } = await state();
  for (const view of ['why', 'play']) {
    if (view === 'why') await press('map');
    await press(`view/${view}`);
    await expect.poll(async () => (await state()).view).toBe(view);
  }
  expect((await state()).link).toBe(link);

  await game.evaluate((element) => element.play('3-3'));
  for (const id of ['undo', 'redo', 'menu', 'language']) await press(id);
  await tablet.settle();
  expect((await state()).over).toBe(true);
  expect(await page.evaluate(() => window.endings)).toMatchObject([{ winner: 'second', you: 'first' }]);
  await expect(page.locator('#score')).toContainText('Wins: 0.');
  expect(await stored(page)).toEqual({});
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('earlier games, Redo and the help that was used open as version 1 stored them', async ({
  tablet,
  page,
}) => {
  const text = readFileSync(join(__dirname, '../fixtures/earlier-v1.json'), 'utf8');
  const games = [['5-8'], ['7-8', '7-4'], ['2-2', '0-0']];
  await page.addInitScript((entries) => {
    if (location.protocol !== 'http:') return;
    localStorage.clear();
    localStorage.kavics = entries;
  }, text);
  await tablet.visit('#/queen/play');
  await tablet.tap('redo');
  expect(await tablet.state()).toMatchObject({
    moves: ['11-14', '8-14'],
    link: expect.stringContaining('hinted=2'),
  });
  for (const [place, moves] of games.entries()) {
    await tablet.visit('#/queen/play');
    expect(await bringBack(tablet, place)).toEqual(moves);
  }
});

test('a teacher’s words wait through a reload in a level', async ({ tablet, page }) => {
  await tablet.visit('#/dobble/play?symbols=3&ready=1&words=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag');
  await tablet.tap('level/11');
  await expect(page).toHaveURL(/level=11/);
  await page.reload();
  await page.evaluate(() => window.kavics.ready);
  await tablet.tap('level/free');
  await expect(page).toHaveURL(/words=a/);
});
