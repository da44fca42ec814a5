// No deck is lost.
import { choose, download, expectNames, file, fixture, writeDatabase } from './dobble/maker';
import { expect, test } from './support/fixtures';

const MAKER = '#/dobble/make?symbols=3&seed=1';
const PETS = ['cat', 'dog', 'fish', 'bird', 'mouse'];
const alerts = (tablet) => tablet.page.getByRole('alert');

/** The words of each stored deck, by its id. */
function storedDecks({ page }) {
  return page.evaluate(async () => {
    const outcome = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return {};
    const database = await outcome(indexedDB.open('kavics-dobble'));
    const decks = await outcome(database.transaction('shelf').objectStore('shelf').getAll());
    database.close();
    return Object.fromEntries(
      decks.map(({ id, link }) => [id, new URLSearchParams(link).get('words').replaceAll('\n', ' ')]),
    );
  });
}

const expectKept = (tablet, ...decks) =>
  expect
    .poll(async () => Object.values(await storedDecks(tablet)).sort())
    .toEqual(decks.map((words) => words.join(' ')).sort());

async function openPets(tablet) {
  await tablet.visit(`${MAKER}&words=${PETS.join('%0A')}`);
  await expectKept(tablet, PETS);
}

test('a deck that comes as a link is kept at once, and once, and an edit keeps its identity', async ({
  tablet,
}) => {
  await openPets(tablet);
  const [id] = Object.keys(await storedDecks(tablet));
  await tablet.visit(`#/dobble/make?symbols=3&words=${PETS.join('%0A')}`);
  await expect(tablet.node('dobble/title')).toContainText('cat, dog');
  await tablet.node('dobble/words').fill([...PETS, 'rat'].join('\n'));
  await expect.poll(() => storedDecks(tablet)).toEqual({ [id]: `${PETS.join(' ')} rat` });
});

for (const [way, bring] of Object.entries({
  'typed over the old one': async ({ page }) => {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('red\ngreen');
  },
  'typed after deleting the old one': async ({ page }) => {
    await page.keyboard.press('ControlOrMeta+End');
    for (let left = 25; left > 0; left--) await page.keyboard.press('Backspace');
    await page.keyboard.type('red\ngreen');
  },
  'from a file': (tablet) => choose(tablet, file('list.txt', 'red\ngreen')),
})) {
  test(`a list ${way} starts a new deck`, async ({ tablet }) => {
    await openPets(tablet);
    await tablet.node('dobble/words').focus();
    await bring(tablet);
    await expectKept(tablet, PETS, ['red', 'green']);
    await expect(tablet.node('dobble/left')).toContainText('cat, dog');
    await tablet.node('dobble/replace').dispatchEvent('click');
    await expectKept(tablet, ['red', 'green']);
  });
}

test('emptying the box loses no deck, and nor does a new one that begins like it', async ({ tablet }) => {
  await openPets(tablet);
  await tablet.node('dobble/words').fill('');
  await expectNames(tablet, ['apple']);
  await tablet.node('dobble/words').fill(PETS.join('\n'));
  await expectNames(tablet, PETS);
  await tablet.node('dobble/words').fill(PETS.join('\n').replace('mouse', 'rat'));
  await expect.poll(async () => Object.values(await storedDecks(tablet))).toContain('cat dog fish bird rat');
  expect(Object.values(await storedDecks(tablet))).toContain(PETS.join(' '));
});

test('a double tap removes one deck, and every removal can be undone', async ({ tablet }) => {
  await tablet.visit();
  for (const word of ['a', 'b', 'c']) await tablet.open(`${MAKER}&words=${word}`);
  await tablet.tap('dobble/part/decks');
  await expect(tablet.node('dobble/deck/2')).toHaveText('a');
  await tablet.doubleTap('dobble/deck/0/remove');
  await expectKept(tablet, ['a'], ['b']);
  await tablet.tap('dobble/deck/0/remove');
  await expectKept(tablet, ['a']);
  for (const kept of [
    [['a'], ['b']],
    [['a'], ['b'], ['c']],
  ]) {
    await tablet.node('dobble/restore').dispatchEvent('click');
    await expectKept(tablet, ...kept);
  }
});

test('two tabs that change one deck both keep their work', async ({ tablet, context }) => {
  await openPets(tablet);
  const other = await context.newPage();
  await other.goto(tablet.page.url());
  await other.locator('[data-id="dobble/words"]').fill([...PETS, 'rat'].join('\n'));
  await expectKept(tablet, [...PETS, 'rat']);
  await tablet.node('dobble/words').fill([...PETS, 'owl'].join('\n'));
  await expectKept(tablet, [...PETS, 'rat'], [...PETS, 'owl']);
});

test('an embed stores nothing, and says so', async ({ tablet, page }) => {
  await tablet.visit(`${MAKER}&words=cat&embed=1`);
  await choose(tablet, file('deck.json', fixture('deck-v1.kavics.json')));
  await tablet.tap('dobble/part/decks');
  await expect(page.getByText('decks are not kept')).toBeAttached();
  expect(JSON.parse(await download(page, 'dobble/export')).pictures).toHaveLength(1);
  expect(await page.evaluate('indexedDB.databases()')).toEqual([]);
  expect(await page.evaluate('localStorage.length')).toBe(0);
});

test('a deck file of version 1 is imported, kept, exported and played', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('deck.json', fixture('deck-v1.kavics.json')));
  await expectNames(tablet, ['őz', 'square', 'apple']);
  await tablet.tap('dobble/part/decks');
  await expect(tablet.node('dobble/deck/0')).toHaveText('Erdő');

  await tablet.visit('#/dobble/make?seed=2');
  await tablet.tap('dobble/part/decks');
  await tablet.tap('dobble/deck/0/remove');
  await expect(tablet.node('dobble/deck/0')).toHaveCount(0);
  await tablet.tap('dobble/restore');
  await expect(tablet.node('dobble/deck/0')).toHaveCount(1);
  await tablet.tap('dobble/deck/0/open');
  await expectNames(tablet, ['őz', 'square', 'apple']);
  expect(JSON.parse(await download(tablet.page, 'dobble/export'))).toEqual(
    JSON.parse(fixture('deck-v1.kavics.json')),
  );
  await tablet.tap('dobble/play');
  await expect(tablet.page.locator('[data-move]')).toHaveCount(3);
  await expect(alerts(tablet)).toHaveCount(0);
});

for (const version of [1, 2]) {
  test(`a database of version ${version} is read, and an edit replaces its deck`, async ({ tablet }) => {
    await tablet.visit();
    await writeDatabase(tablet, version, `database-v${version}.json`);
    await tablet.open(MAKER);
    await tablet.tap('dobble/part/decks');
    await tablet.tap('dobble/deck/0/open');
    await expectNames(tablet, ['őz', 'square', 'apple']);
    await tablet.node('dobble/name').fill('Forest');
    await expect(tablet.node('dobble/deck/0')).toHaveText('Forest');
    await expect(tablet.node('dobble/deck/1')).toHaveCount(0);
  });
}

for (const [cause, spoil] of Object.entries({
  'from a later version': (tablet) => writeDatabase(tablet, 3, 'database-v2.json'),
  full: (tablet) =>
    tablet.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    }),
})) {
  test(`storage that is ${cause} is reported, and the deck can still be exported`, async ({ tablet }) => {
    await tablet.visit();
    await spoil(tablet);
    await tablet.open(MAKER);
    await choose(tablet, file('deck.json', fixture('deck-v1.kavics.json')));
    await expect(alerts(tablet)).toContainText('could not be saved');
    await tablet.tap('dobble/part/decks');
    expect(JSON.parse(await download(tablet.page, 'dobble/export')).pictures).toHaveLength(1);
  });
}
