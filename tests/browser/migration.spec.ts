// What a class's tablet held before there were players, and what it holds today, open whole.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { file } from './dobble/maker';
import { expect, test } from './support/fixtures';
import { control } from './teacher-support';

const text = (name) => readFileSync(join(__dirname, '../fixtures', name), 'utf8');
const STATES = JSON.parse(text('e2f0e4b/states.json'));

/** For toMatchObject, since a later release may add keys to a link. A path may have grown, so that an unbegun level is another one, and a picture's name is in the decks' database. */
function comparable({ link, task, names: _, levels, ...rest }) {
  const [screen, query] = link.split('?');
  const keys = Object.fromEntries(new URLSearchParams(query));
  const isFresh = rest.view === 'path' && !keys.moves && !keys.draft;
  const solved = levels?.flatMap((isSolved, index) => (isSolved ? [index + 1] : []));
  return isFresh ? { solved } : { ...rest, solved, ...(task && { task }), screen, keys };
}

async function expectAllToResume(tablet) {
  // A pupil's link makes her the player, so the links without a name come first.
  const links = Object.keys(STATES).sort((one, other) => one.includes('name=') - other.includes('name='));
  for (const link of links)
    expect.soft(comparable(await tablet.open(link)), link).toMatchObject(comparable(STATES[link]));
  await tablet.visit('#/?sheet=lessons');
  for (const title of ['Házi feladat', 'Friday, 7.b'])
    await expect(tablet.page.getByRole('dialog')).toContainText(title);
}

for (const name of ['e2f0e4b/local-storage.json', 'storage-v2.json']) {
  test(`the storage of ${name} opens whole`, async ({ tablet, page }) => {
    await tablet.visit();
    await page.evaluate((all) => Object.assign(localStorage, all), JSON.parse(text(name)));
    await tablet.visit();
    await tablet.visit();
    await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectAllToResume(tablet);
  });
}

for (const name of ['e2f0e4b/backup.json', 'backup-v2.json']) {
  test(`the file ${name} opens whole, twice`, async ({ tablet, page }) => {
    await tablet.visit('#/?sheet=device');
    const counts = [];
    while (counts.length < 2) {
      await control(tablet, 'device/file').setInputFiles(file('kavics.json', text(name)));
      await expect(control(tablet, 'device/outcome')).toContainText('now here too');
      counts.push(await page.evaluate(() => localStorage.length));
    }
    expect(counts[1]).toBe(counts[0]);
    await tablet.press('Escape');
    await expectAllToResume(tablet);
  });
}

test('what a tab of the earlier release saves afterwards is merged too', async ({ tablet, page }) => {
  const saveAsReleased = (entries) =>
    page.evaluate(
      (all) => localStorage.setItem('kavics', JSON.stringify({ version: 1, entries: all })),
      entries,
    );
  await tablet.visit();
  await saveAsReleased({ 'path/queen': '1:1' });
  await tablet.visit();
  await saveAsReleased({ 'path/queen': '1:3' });
  await tablet.visit('#/queen/path');
  expect((await tablet.state()).levels.slice(0, 3)).toEqual([true, false, true]);
});
