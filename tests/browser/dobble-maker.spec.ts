// The deck as a table: editing it, its size, and how the form fits.
import { choose, expectNames, file, keysNow, painted, paste, press, typeRow, wordsOf } from './dobble/maker';
import { expect, test } from './support/fixtures';

const MAKER = '#/dobble/make?symbols=3&seed=1';
const PETS = `${MAKER}&pairs=cat%09macska%0Adog%09kutya`;
const alerts = (tablet) => tablet.page.getByRole('alert');
const sheetOf = (count) => Array.from({ length: count }, (_, row) => [`word ${row}`, `szó ${row}`]);
const pasteSheet = (tablet, rows) => paste(tablet, rows.map((row) => row.join('\t')).join('\n'));

test('a cell is edited, a row is added and one removed, and each is undone in a step', async ({ tablet }) => {
  await tablet.visit(PETS);
  const steps = [await wordsOf(tablet)];
  for (const [act, words] of [
    [
      () =>
        tablet
          .node('dobble/row/2/face')
          .clear()
          .then(() => tablet.page.keyboard.type('eb, kutyus')),
      'cat:macska dog:eb, kutyus',
    ],
    [() => typeRow(tablet, 'owl'), 'cat:macska dog:eb, kutyus owl'],
    [() => press(tablet, 'dobble/row/1/remove'), 'dog:eb, kutyus owl'],
  ]) {
    await act();
    steps.push(await wordsOf(tablet));
    expect(
      steps
        .at(-1)
        .map((row) => row.join(':'))
        .join(' '),
    ).toBe(words);
  }
  await tablet.tap('dobble/card/1');
  await expect.poll(() => keysNow(tablet)).toMatchObject({ shuffled: '1' });
  for (const words of steps.reverse()) {
    await tablet.tap('undo');
    expect(await wordsOf(tablet)).toEqual(words);
  }
  await expect(tablet.node('undo')).toBeDisabled();
  await tablet.tap('redo');
  await expect(tablet.node('dobble/row/2/face')).toHaveValue('eb, kutyus');
});

test('a deck is made and printed by keyboard alone', async ({ tablet, page }) => {
  await tablet.visit('#/dobble/make?seed=1');
  await tablet.reach('dobble/words');
  await page.keyboard.type('cat - macska\ndog - kutya\nowl\n');
  await tablet.reach('dobble/row/1/remove', 'Shift+Tab');
  await tablet.press('Enter');
  expect(await tablet.focused()).toBe('dobble/row/1/remove');
  await tablet.reach('dobble/part/symbols', 'Shift+Tab');
  await tablet.press('ArrowRight');
  await tablet.reach('dobble/shape/round');
  await tablet.press('ArrowRight');
  expect(await keysNow(tablet)).toMatchObject({ pairs: 'dog\tkutya', words: 'owl', shape: 'hexagon' });
  await tablet.reach('dobble/pdf');
  await Promise.all([page.waitForEvent('download'), tablet.press('Enter')]);
});

test('a double tap removes one row, and a word left in the box is played', async ({ tablet }) => {
  await tablet.visit(PETS);
  await tablet.doubleTap('dobble/row/1/remove');
  await tablet.node('dobble/words').fill('owl');
  await tablet.tap('dobble/play');
  await expect(tablet.node('hand/0')).toBeAttached();
  await expect(tablet.node('dobble/pdf')).toBeHidden();
  expect(await wordsOf(tablet)).toEqual([['dog', 'kutya'], ['owl']]);
});

test('words in any script stay text, and a repeat is pointed out', async ({ tablet }) => {
  const words = ['θάλασσα', 'مدرسة', '苹果', '<b>&amp;%41+'];
  await tablet.visit(MAKER);
  for (const word of [...words, 'ΘΆΛΑΣΣΑ']) await typeRow(tablet, word);
  await expect(alerts(tablet)).toContainText('ΘΆΛΑΣΣΑ');
  await typeRow(tablet, 'x');
  await tablet.node('dobble/row/5/word').fill('苹果');
  await expect(tablet.node('dobble/row/5/fault')).toContainText('repeat');
  await tablet.visit((await tablet.state()).link);
  await expectNames(tablet, [...words, 'x', 'A2']);
  await expect(tablet.node('dobble/row/4/word')).toHaveValue(words[3]);
});

test('a row that is edited into a repeat, or past 60 letters, stays as it was', async ({ tablet, page }) => {
  await tablet.visit(PETS);
  const before = await wordsOf(tablet);
  const under = (side) => tablet.node(`dobble/row/2/${side}`).locator('..');
  await tablet.node('dobble/row/2/face').selectText();
  await page.keyboard.insertText('a'.repeat(60));
  await page.keyboard.type('a');
  await expect(under('face')).toContainText('Over 60 letters');
  await page.reload();
  await expect(tablet.node('dobble/row/2/face')).toHaveValue('kutya');
  expect(await wordsOf(tablet)).toEqual(before);
  await tablet.node('dobble/row/2/face').fill('macska');
  await tablet.node('dobble/row/2/word').fill('cat');
  await expect(under('word')).toContainText('repeat');
  expect((await wordsOf(tablet))[1]).toEqual(['dog', 'macska']);
  await tablet.node('dobble/row/2/face').fill('cica');
  expect((await wordsOf(tablet))[1]).toEqual(['cat', 'cica']);
});

test('a pasted or added cell keeps its first 60 letters, and says so', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await pasteSheet(tablet, [...sheetOf(2), ['long', 'a'.repeat(70)]]);
  await expect(tablet.node('dobble/too_long')).toContainText('first 60 letters');
  await tablet.tap('dobble/accept');
  await typeRow(tablet, 'b'.repeat(70));
  await expect(tablet.node('dobble/notice/0')).toContainText('first 60 letters');
  expect((await wordsOf(tablet)).slice(2)).toEqual([['long', 'a'.repeat(60)], ['b'.repeat(60)]]);
});

test('a removed row can be brought back after a visit to Play', async ({ tablet }) => {
  await tablet.visit(PETS);
  await press(tablet, 'dobble/row/1/remove', 'dobble/play');
  await expect(tablet.node('hand/0')).toBeAttached();
  await tablet.tap('view/make');
  await expect(tablet.node('undo')).toBeEnabled();
  await tablet.tap('undo');
  expect(await wordsOf(tablet)).toHaveLength(2);
  await tablet.tap('dobble/part/decks');
  await expect(tablet.page.locator('.kept li')).toHaveText(['cat, dog']);
});

for (const way of ['accept', 'append']) {
  test(`the same sheet with one more row, which has no translation, keeps every pair: ${way}`, async ({
    tablet,
  }) => {
    await tablet.visit(MAKER);
    await pasteSheet(tablet, sheetOf(20));
    await tablet.tap('dobble/accept');
    await tablet.visit((await tablet.state()).link);
    await pasteSheet(tablet, [...sheetOf(20).slice(0, 9), ['milk', ''], ...sheetOf(20).slice(9)]);
    await expect(tablet.node('dobble/read')).toHaveText('21 rows · 20 pairs');
    await tablet.tap(`dobble/${way}`);
    await tablet.open('#/dobble/make?seed=2');
    await press(tablet, 'dobble/part/decks', 'dobble/deck/0/open');
    expect(await wordsOf(tablet)).toEqual([...sheetOf(20), ['milk']]);
  });
}

test('a corrected copy of a sheet changes its rows and names them, and one Undo takes it back', async ({
  tablet,
}) => {
  await tablet.visit(`${PETS}%0Ahen%09tyuk`);
  const before = await wordsOf(tablet);
  const sheet = [before[0], ['dog', 'eb'], ['hen', 'tyúk'], ['owl', 'bagoly']];
  await pasteSheet(tablet, sheet);
  await tablet.tap('dobble/append');
  expect(await wordsOf(tablet)).toEqual(sheet);
  await expect(alerts(tablet)).toHaveText('Changed: dog – kutya → dog – eb · hen – tyuk → hen – tyúk');
  await tablet.tap('undo');
  expect(await wordsOf(tablet)).toEqual(before);
  // A typed row is one more meaning.
  await typeRow(tablet, 'dog - eb');
  expect(await wordsOf(tablet)).toEqual([...before, ['dog', 'eb']]);
});

test('a line typed into a reopened deck of pairs is one more pair', async ({ tablet }) => {
  await tablet.visit(PETS);
  await typeRow(tablet, 'pig - malac');
  expect((await wordsOf(tablet)).at(-1)).toEqual(['pig', 'malac']);
  await press(tablet, 'dobble/part/decks', 'dobble/ready/times');
  await tablet.visit((await tablet.state()).link);
  await typeRow(tablet, '11 × 11 = 121');
  const { names, faces } = await tablet.state();
  expect([names[31], faces[31]]).toEqual(['11 × 11', '121']);
  await expect(tablet.node('dobble/row/32/face')).toBeInViewport();
});

test('a deck is the smallest that holds its rows, unless a size was chosen', async ({ tablet }) => {
  const size = async () => (await keysNow(tablet)).symbols;
  await tablet.visit('#/dobble/make?seed=1');
  await pasteSheet(tablet, sheetOf(20));
  await tablet.tap('dobble/accept');
  expect(await size()).toBe('5');
  for (const word of ['a', 'b']) await typeRow(tablet, word);
  expect(await size()).toBe('6');
  await press(tablet, 'dobble/row/22/remove');
  expect(await size()).toBe('5');
  await press(tablet, 'dobble/part/print', 'dobble/size/7');
  await expect(alerts(tablet)).toContainText('No full deck with 7');
  await expect(tablet.node('dobble/size/5')).toBeChecked();
  await press(tablet, 'dobble/size/4', 'dobble/part/symbols');
  await typeRow(tablet, 'c');
  await expect(tablet.node('dobble/standing')).toHaveText('4 symbols a card. 9 of your 22 are on no card.');
  await press(tablet, 'dobble/fit');
  expect(await size()).toBe('6');
});

test('a warning names the word that two rows share', async ({ tablet }) => {
  await tablet.visit(PETS);
  await typeRow(tablet, 'hound - kutya');
  await expect(tablet.node('dobble/shared_face')).toContainText('kutya (dog, hound)');
  await expect(tablet.node('dobble/shared_face')).toBeInViewport();
});

test('rows that are too long for a link are refused, and stay on show', async ({ tablet }) => {
  await tablet.visit(PETS);
  await pasteSheet(
    tablet,
    sheetOf(133).map(([word]) => [word, 'ő'.repeat(25)]),
  );
  await tablet.tap('dobble/accept');
  await expect(tablet.node('dobble/notice/0')).toContainText('16,000');
  await tablet.tap('dobble/cancel');
  expect(await wordsOf(tablet)).toHaveLength(2);
});

test('no picture fills up a deck whose words name it, in any language', async ({ tablet }) => {
  await tablet.visit();
  for (const word of ['apple', 'An apple', '🍎', 'almák', 'apel']) {
    const { names } = await tablet.open(`${MAKER}&lang=hu&words=${encodeURIComponent(word)}`);
    expect(names.slice(0, 2)).toEqual([word, 'katica']);
  }
});

test('every ready deck is full, right, and has no face twice', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await tablet.tap('dobble/part/decks');
  const open = async (name) => {
    const before = (await tablet.state()).link;
    await tablet.node(`dobble/ready/${name}`).dispatchEvent('click');
    await expect.poll(async () => (await tablet.state()).link).not.toBe(before);
    const { names, faces, deck } = await tablet.state();
    expect(new Set([...names, ...faces]).size).toBe(2 * deck.length);
    return names.map((word, index) => [word, faces[index]]);
  };
  for (const [sum, product] of await open('times')) {
    const [one, other] = sum.split('×');
    expect(String(one * other)).toBe(product);
  }
  for (const [fraction, percent] of await open('fractions')) {
    const [above, below] = fraction.split('/');
    expect(Number.parseInt(percent, 10) * below).toBe(100 * above);
  }
  for (const [language, apple] of Object.entries({ en: 'apple', hu: 'alma', id: 'apel' }))
    expect((await open(language))[0]).toEqual([apple, '🍎']);
});

for (const [language, colorScheme, width, height] of [
  ['en', 'light', 1024, 768],
  ['hu', 'dark', 390, 844],
  ['id', 'light', 640, 480],
]) {
  test(`every part of the form fits ${width} × ${height} and passes axe-core, in ${language}`, async ({
    tablet,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await tablet.visit(`${PETS}&pictures=0123456789ab&lang=${language}`);
    await page.addScriptTag({ path: require.resolve('axe-core') });
    for (const show of [
      () => typeRow(tablet, 'eb - kutya'),
      () => press(tablet, 'dobble/part/print', 'dobble/size/7'),
      () => press(tablet, 'dobble/part/decks', 'dobble/deck/0/remove'),
      () =>
        choose(
          tablet,
          file('list.txt', Buffer.from('1. T\xfbz;Fire;1\n2. a;b;2\n3. c;d;3\n4. e;f;4', 'latin1')),
        ),
      () => press(tablet, 'dobble/encoding/windows-1250'),
    ]) {
      await show();
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect.soft(await page.locator('.maker').innerHTML()).not.toMatch(/\{[\w.]+}/);
      const unfit = await page
        .locator('.maker :is(button, label, textarea, [type=text]):visible')
        .evaluateAll((all) =>
          all
            .filter((each) => {
              const box = each.getBoundingClientRect();
              return Math.min(box.width, box.height) < 43.9 || box.right > innerWidth;
            })
            .map(({ outerHTML }) => outerHTML),
        );
      expect.soft(unfit).toEqual([]);
    }
  });
}

test('in large text a list’s buttons are in view on a phone, and so is the size under a warning', async ({
  tablet,
  page,
}) => {
  await tablet.visit();
  await tablet.tap('text-size');
  await tablet.visit(`${PETS}&lang=hu`);
  for (const row of ['nagymama - macska', 'nagyapa - kutya', 'NO', 'ON']) await typeRow(tablet, row);
  await expect(tablet.node('dobble/standing')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await paste(tablet, 'Angol\tMagyar\tTéma\tMegjegyzés\na\tb\tc\td\ne\tf\tc\tg\nh\ti\tc\tj');
  await expect(tablet.node('dobble/accept')).toBeInViewport({ ratio: 1 });
});

test('a double tap removes one row of pictures', async ({ tablet, page }) => {
  await tablet.visit(MAKER);
  const picture = async (colour) =>
    file(`${colour}.png`, await painted(page, 'png', 64, 64, [[colour, 8, 8, 48, 48]]));
  await choose(tablet, ...(await Promise.all(['red', 'green', 'blue'].map(picture))));
  await tablet.doubleTap('dobble/row/1/remove');
  await expect(page.locator('.rows tbody tr')).toHaveCount(2);
});

test('a table that mixes pairs and words keeps its order, which only the editor’s link has', async ({
  tablet,
  page,
}) => {
  await tablet.visit(PETS);
  for (const line of ['Birds', 'owl - bagoly']) await typeRow(tablet, line);
  await page.reload();
  await expect(tablet.node('dobble/row/3/word')).toHaveValue('Birds');
  await expect(tablet.node('dobble/row/4/face')).toHaveValue('bagoly');
  await tablet.tap('dobble/play');
  await expect(tablet.node('hand/0')).toBeAttached();
  expect(await keysNow(tablet)).not.toHaveProperty('rows');
});

test('among pairs, a word that may be one is offered as a pair', async ({ tablet }) => {
  await tablet.visit(PETS);
  for (const line of ['ant-hangya', 'ice cream', 'kura-kura', '7 - 3']) await typeRow(tablet, line);
  await expect(tablet.page.locator('.rows .offer')).toHaveText(['Make a pair: ant – hangya']);
  await tablet.tap('dobble/row/3/pair');
  await expect.poll(() => keysNow(tablet)).toMatchObject({ pairs: 'cat\tmacska\ndog\tkutya\nant\thangya' });
});
