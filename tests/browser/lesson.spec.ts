import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { names } from './results-support';
import { codeOf, cutConnection } from './support/downloads';
import { expect, test } from './support/fixtures';
import { monkey } from './support/monkey';
import { GAMES, READY_LESSONS, ROOT } from './support/server';
import { control, openTab } from './teacher-support';

test('lessons and results that were kept in the first format still open', async ({ tablet, page }) => {
  const entries = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/teacher-v1.json'), 'utf8'));
  await page.addInitScript((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, entries);
  await openTab(tablet, 'results');
  await expect.poll(() => names(page)).toEqual(['Pupil 1', 'Pupil 2']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await control(tablet, 'tab/lessons').tap();
  await control(tablet, 'draft/0').tap();
  await expect(control(tablet, 'editor/title')).toHaveValue('Monday');
});

for (const [language, ages] of [
  ['en', /Ages \d+–\d+/],
  ['hu', /\d+–\d+ éveseknek/],
  ['id', /Usia \d+–\d+ tahun/],
]) {
  test(`every ready lesson is offered with its ages, in ${language}`, async ({ tablet, page }) => {
    await tablet.visit(`#/?lang=${language}`);
    await tablet.tap('teachers');
    for (const ready of READY_LESSONS) {
      const card = page.locator('.cards > section', { has: control(tablet, `ready/${ready}`) });
      await expect(card).toContainText(ages);
      await expect(card).not.toContainText('{');
    }
    await expect(page.locator('.cards > section')).toHaveCount(READY_LESSONS.length);
  });
}

const READY = '#/lesson/play?ready=1';
/** Items 3 and 8, of two games, are solved. */
const WORK = 'name=Anna&a3=6-2&a8=33';
const lessonOf = async (tablet) => (await tablet.state()).lesson;

/** The games and parts of games that the page has asked for. */
function watchGames(page) {
  const games = new Set();
  page.on('request', (request) => {
    const [, module, game] = /engine-(([a-z]+)[a-z-]*)\./.exec(request.url()) ?? [];
    if (GAMES.includes(game)) games.add(module);
  });
  return () => [...games].sort();
}

test('a lesson fetches its games one item ahead', async ({ tablet, page }) => {
  const games = watchGames(page);
  await tablet.visit(READY);
  await expect.poll(games).toEqual(['split']);
  await tablet.node('lesson/name').fill('Anna');
  await tablet.tap('lesson/start');
  await expect.poll(games).toEqual(['split', 'split-course']);
  await tablet.settle();
  await cutConnection(page);
  for (const _ of [2, 3]) await tablet.tap('lesson/next');
  expect((await tablet.play('6-2')).lesson.solved[0]).toBe(true);

  await tablet.tap('hand-in');
  await expect(control(tablet, 'summary')).toContainText('1 of 8');
  expect(games()).toEqual(['split', 'split-course']);
});

for (const ready of READY_LESSONS) {
  test(`each item of ready lesson ${ready} can be used and handed in with only what it fetches`, async ({
    tablet,
    page,
  }) => {
    await tablet.visit(`#/lesson/play?ready=${ready}&name=Anna`);
    for (let item = 1; item <= (await lessonOf(tablet)).items; item++) {
      await tablet.visit(`#/lesson/play?ready=${ready}&name=Anna&item=${item}&preview=1`);
      const alsoOff = ['lesson/', 'hand-in', 'why/', 'language'];
      expect((await page.evaluate(monkey, { seed: item, events: 30, alsoOff })).missing).toEqual([]);
      await tablet.node('hand-in').dispatchEvent('click');
      await expect(control(tablet, 'summary')).toContainText(' of ');
      await expect(control(tablet, 'summary')).not.toContainText('{');
    }
  });
}

test('an item whose game does not come says so, and opens at the next try', async ({ tablet, page }) => {
  await page.route(codeOf('race'), (route) => route.abort());
  await tablet.visit(`${READY}&name=Anna&a3=6-2&item=6`);
  await tablet.tap('lesson/next');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  expect((await lessonOf(tablet)).solved[0]).toBe(true);
  await page.unroute(codeOf('race'));
  await tablet.tap('lesson/retry');
  await expect(tablet.node('stage')).toBeAttached();
});

test('a move through the page API waits for the item’s game', async ({ tablet, page }) => {
  const held = [];
  await page.route(codeOf('race-course'), (route) => held.push(route));
  await tablet.visit(`${READY}&name=Anna&item=7`);
  await tablet.node('lesson/next').dispatchEvent('click');
  await expect(tablet.node('lesson/coming')).toBeAttached();
  await page.evaluate(() => {
    window.moved = window.kavics.play('33');
  });
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  expect((await page.evaluate(() => window.moved)).lesson.solved[3]).toBe(true);
});

test('a returning pupil has her whole score, by her link, the title page or her hand-in', async ({
  tablet,
  page,
}) => {
  await tablet.visit(`${READY}&${WORK}&item=2`);
  expect((await lessonOf(tablet)).score).toBe(25);
  await tablet.visit(`${READY}&name=Anna`);
  expect((await lessonOf(tablet)).score).toBe(25);

  await page.route(codeOf('race-course'), (route) => route.abort());
  await tablet.visit(READY);
  await tablet.tap('lesson/resume');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await expect(tablet.node('hand-in')).toHaveCount(0);
  await page.unroute(codeOf('race-course'));
  await tablet.tap('lesson/retry');
  await tablet.tap('hand-in');
  await expect(control(tablet, 'summary')).toContainText('2 of 8');

  await tablet.visit(new URL(await control(tablet, 'link').inputValue()).hash);
  await expect(tablet.node('lesson/notice')).toContainText('Handed in by Anna');
  expect((await lessonOf(tablet)).score).toBe(25);
});

test('a lesson with work does not open until every game of that work has come', async ({ tablet, page }) => {
  await page.route(codeOf('race-course'), (route) => route.abort());
  await expect(tablet.visit(`${READY}&${WORK}&item=2&embed=1`)).rejects.toThrow('could not be downloaded');
  await page.unroute(codeOf('race-course'));
  await page.reload();
  await page.evaluate(() => window.kavics.ready);
  expect((await lessonOf(tablet)).score).toBe(25);
});

test('a link that was written by hand is refused for a bad item of a later game', async ({ tablet }) => {
  await tablet.visit('#/queen/play');
  const link = `#/lesson/play?i1=note:Hello&i2=${encodeURIComponent('nim/task?kind=move&heaps=x')}`;
  await expect(tablet.open(link)).rejects.toThrow('heaps=x');
  expect((await tablet.state()).game).toBe('queen');
});

test('kavics.open gives each task’s link as its game writes it', async ({ tablet }) => {
  await tablet.visit('#/lesson/make?ready=3');
  const { tasks } = (await tablet.open('#/lesson/play?ready=3')).lesson;
  await tablet.visit();
  expect((await tablet.open('#/lesson/play?ready=3')).lesson.tasks).toEqual(tasks);
});
