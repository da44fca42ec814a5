// What leaves the maker, in a link, a deck file or a PDF: only what is on the cards.
import { execFileSync } from 'node:child_process';
import { choose, download, exported, file, keysNow, keysOf, painted, paste, press } from './dobble/maker';
import { expect, test } from './support/fixtures';

const MAKER = '#/dobble/make?symbols=3&seed=1';
const PETS = `${MAKER}&pairs=cat%09macska%0Adog%09kutya`;

async function sharedLink(tablet) {
  return new URL(
    await tablet.page.locator('[data-id="teacher/link"]').evaluate((box) => box.value ?? box.textContent),
  ).hash;
}

test('Share gives the game unless the editor is chosen, and rows on no card stay behind', async ({
  tablet,
  page,
}) => {
  const words = 'a b c d e f g';
  await tablet.visit(`${MAKER}&words=${`${words} secret`.replaceAll(' ', '%0A')}`);
  await choose(tablet, file('child.png', await painted(page, 'png', 9, 9, [['red', 0, 0, 9, 9]])));
  await expect(tablet.node('dobble/row/9/fault')).toHaveText('On no card.');
  const { link, pictures } = await exported(tablet);
  expect(pictures).toEqual([]);
  const images = execFileSync('pdfimages', ['-list', '-'], { input: await download(page, 'dobble/pdf') });
  expect(new Set([...String(images).matchAll(/ image .* no +(\d+)/g)].map(([, object]) => object)).size).toBe(
    7,
  );
  await tablet.tap('share');
  const game = await sharedLink(tablet);
  await tablet.node('teacher/editor').click();
  const editor = await sharedLink(tablet);
  for (const each of [link, game, editor]) {
    expect(keysOf(each).words.replaceAll('\n', ' ')).toBe(words);
    expect(each).not.toContain('pictures=');
  }
  await tablet.visit(editor);
  expect((await tablet.state()).view).toBe('make');
  await tablet.visit(game);
  expect(await tablet.state()).toMatchObject({
    view: 'play',
    names: words.split(' '),
    link: expect.stringContaining('ready=1'),
  });
});

test('rows that only the unprinted cards would show are marked and stay behind, and the cards are the same', async ({
  tablet,
  page,
}) => {
  const cardsNow = async () => {
    const { deck, names, faces } = await tablet.state();
    return deck.map((card) => card.map((symbol) => [names[symbol - 1], faces?.[symbol - 1]]));
  };
  const kids = (first, count, end = '') =>
    Array.from({ length: count }, (_, at) => `kid${first + at}x${end}`).join('%0A');
  for (const [rows, standing] of [
    [`words=${kids(0, 13)}`, '4 of your 13'],
    [`pairs=${kids(0, 5, '%09gyerek')}&words=${kids(5, 6)}`, 'of your 11'],
  ]) {
    await tablet.visit(`#/dobble/make?symbols=4&cards=3&seed=1&${rows}`);
    await expect(tablet.node('dobble/standing')).toContainText(standing);
    const cards = await cardsNow();
    const kidsIn = (text) => [...new Set(String(text).match(/kid\d+x/g))].sort();
    const marked = await page
      .locator('.rows tr', { hasText: 'On no card' })
      .locator('td:first-child input')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(marked.sort()).toEqual(kidsIn(rows).filter((kid) => !kidsIn(cards).includes(kid)));
    const { link } = await exported(tablet);
    await tablet.tap('share');
    const game = await sharedLink(tablet);
    await tablet.node('teacher/editor').click();
    const editor = await sharedLink(tablet);
    for (const each of [link, game, editor]) expect(kidsIn(each)).toEqual(kidsIn(cards));
    for (const each of [link, editor]) {
      await tablet.visit(each);
      await expect.poll(cardsNow).toEqual(cards);
    }
    await tablet.visit(game);
    const { names } = await tablet.state();
    expect([new Set(names).size, kidsIn(names)]).toEqual([13, kidsIn(cards)]);
  }
});

test('a picture on no printed card is not exported', async ({ tablet, page }) => {
  await tablet.visit(`${MAKER}&words=a`);
  const colours = ['red', 'green', 'blue', 'black', 'orange', 'purple'];
  const photos = [];
  for (const colour of colours)
    photos.push(file(`${colour}.png`, await painted(page, 'png', 9, 9, [[colour, 0, 0, 9, 9]])));
  await choose(tablet, ...photos);
  await tablet.open(`${(await tablet.state()).link}&cards=3`);
  await expect(tablet.node('dobble/standing')).toContainText('One of your 7');
  const deck = await exported(tablet);
  expect(deck.pictures).toHaveLength(5);
  await choose(tablet, file('deck.json', JSON.stringify(deck)));
  expect((await tablet.state()).link).toBe(deck.link);
});

test('a deck file does not tell a photo’s name', async ({ tablet, page }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('KissAnna.png', await painted(page, 'png', 9, 9, [['red', 0, 0, 9, 9]])));
  expect((await exported(tablet)).pictures).toMatchObject([{ name: '' }]);
  await expect(tablet.node('dobble/rows')).toContainText('KissAnna');
});

test('a new list over captioned photos is only the new list', async ({ tablet, page }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('a.png', await painted(page, 'png', 9, 9, [['red', 0, 0, 9, 9]])));
  await tablet.node('dobble/row/1/face').fill('Anna');
  await tablet.node('dobble/name').fill('Class 5b');
  await tablet.tap('dobble/play');
  await tablet.tap('view/make');
  await paste(tablet, 'red\ngreen\nblue');
  await tablet.tap('dobble/accept');
  const only = { symbols: '3', fill: 'tags', words: 'red\ngreen\nblue', seed: '1' };
  expect(await keysNow(tablet)).toEqual(only);
  const { link, pictures } = await exported(tablet);
  expect([keysOf(link), pictures]).toEqual([only, []]);
  await press(tablet, 'dobble/part/decks', 'dobble/deck/1/open');
  expect(await keysNow(tablet)).toMatchObject({ captions: 'Anna', name: 'Class 5b' });
});

test('Itself is a way to play, which changes no row', async ({ tablet, page }) => {
  await tablet.visit(PETS);
  await choose(tablet, file('IMG_1.png', await painted(page, 'png', 9, 9, [['red', 0, 0, 9, 9]])));
  await tablet.node('dobble/row/3/face').fill('Anna');
  const before = await keysNow(tablet);
  await press(tablet, 'dobble/part/print', 'dobble/pairs/no');
  expect(JSON.stringify(await exported(tablet))).not.toMatch(/macska|Anna/);
  await tablet.tap('dobble/play');
  await expect(tablet.node('hand/0')).toBeAttached();
  expect(JSON.stringify(await tablet.state())).not.toMatch(/macska|Anna/);
  await tablet.tap('view/make');
  await expect(tablet.node('dobble/row/3/face')).toHaveValue('Anna');
  await tablet.open('#/dobble/make?seed=2');
  await press(tablet, 'dobble/part/decks', 'dobble/deck/0/open', 'dobble/part/print', 'dobble/pairs/yes');
  expect(await keysNow(tablet)).toEqual(before);
});
