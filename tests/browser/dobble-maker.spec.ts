import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { choose, download, expectNames, file, fixture, painted, writeDatabase } from './dobble/maker';
import { expect, test } from './support/fixtures';

const MAKER = '#/dobble/make?symbols=3&seed=1';
const WORDS = ['tűzoltó', 'őz', 'fehér szőlő'];
const alerts = (tablet) => tablet.page.getByRole('alert');

test('a list gives the same deck however it was saved, and can be undone', async ({ tablet }) => {
  const text = WORDS.join('\r\n');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  await tablet.visit(MAKER);
  for (const saved of [
    `\ufeff${text}`,
    utf16,
    Buffer.from(utf16).swap16(),
    utf16.subarray(2),
    Buffer.from(text.replaceAll('ő', '\xf5').replaceAll('ű', '\xfb'), 'latin1'),
    text.normalize('NFD'),
    WORDS.map((word) => `" ${word}";;\r;;\r`).join(''),
    WORDS.join(', '),
  ]) {
    await choose(tablet, file('list.csv', saved));
    await expectNames(tablet, [...WORDS, 'apple']);
    await tablet.tap('undo');
    await expectNames(tablet, ['apple']);
  }
});

test('words in any script are typed, pointed out when repeated, and fit in a link', async ({ tablet }) => {
  const words = ['θάλασσα', 'مدرسة', '苹果', '<b>&amp;%41'];
  await tablet.visit(MAKER);
  await tablet.node('dobble/words').pressSequentially(`${words.join('\n')}\nΘΆΛΑΣΣΑ`);
  await expect(alerts(tablet)).toContainText('ΘΆΛΑΣΣΑ');
  await expect(alerts(tablet)).not.toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  await tablet.visit((await tablet.state()).link);
  await expectNames(tablet, [...words, 'apple']);
});

test('an ambiguous table shows what was read, and can be read otherwise', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('list.csv', 'English;Hungarian\none;egy\ntwo;kettő'));
  await expect(tablet.node('dobble/read')).toHaveText('Read as: one · two');
  await tablet.node('dobble/column/2').dispatchEvent('click');
  await tablet.node('dobble/heading/word').dispatchEvent('click');
  await expectNames(tablet, ['Hungarian', 'egy', 'kettő']);
});

/** A phone held upright stores its photo on its side, with a note to turn it a quarter clockwise. */
function turnedByExif(jpeg) {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

test('pictures of every kind are read, turned and trimmed, and a bad one is named', async ({ tablet }) => {
  const { page } = tablet;
  await tablet.visit(MAKER);
  const photo = await painted(page, 'jpeg', 400, 200, [
    ['red', 0, 0, 200, 200],
    ['blue', 200, 0, 200, 200],
  ]);
  await choose(
    tablet,
    file('clear.png', await painted(page, 'png', 300, 300, [['green', 20, 200, 120, 40]])),
    file('broken.jpg', photo.subarray(0, 100)),
    file(
      'white.jpg',
      await painted(page, 'jpeg', 400, 400, [
        ['white', 0, 0, 400, 400],
        ['teal', 160, 80, 80, 160],
      ]),
    ),
    file('phone.JPG', turnedByExif(photo)),
    file('wide.webp', await painted(page, 'webp', 200, 50, [['orange', 0, 0, 200, 50]])),
    file('dot.gif', Buffer.from('R0lGODlhAQABAIAAAIAAgAAAACwAAAAAAQABAAACAkQBADs=', 'base64')),
    file(
      'drawn.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h6v3H1z"/></svg>',
    ),
  );
  await expectNames(tablet, ['clear', 'white', 'phone', 'wide', 'dot', 'drawn', 'apple']);
  await expect(alerts(tablet)).toContainText('broken.jpg');

  await tablet.tap('dobble/preview/symbols');
  const tile = await tablet.node('dobble/symbol/3').boundingBox();
  const at = (down) => tablet.pixel({ x: tile.x + tile.width / 2, y: tile.y + tile.height * down });
  expect((await at(0.25))[0]).toBeGreaterThan(200);
  expect((await at(0.75))[0]).toBeLessThan(50);

  await tablet.tap('dobble/part/decks');
  const { pictures } = JSON.parse(await download(page, 'dobble/export'));
  const shapes = await page.evaluate(async (all) => {
    const bytesOf = ({ data }) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    const bitmaps = await Promise.all(all.map((picture) => createImageBitmap(new Blob([bytesOf(picture)]))));
    return bitmaps.map(({ width, height }) => Math.round((10 * width) / height) / 10);
  }, pictures);
  expect(shapes).toEqual([3, 0.5, 0.5, 4, 1, 2]);
});

test('repeated pictures are pointed out, and one can be removed', async ({ tablet }) => {
  await tablet.visit(MAKER);
  const flag = (type, unit, colour) =>
    painted(tablet.page, type, 3 * unit, 2 * unit, [
      ['navy', 0, 0, 3 * unit, 2 * unit],
      [colour, 0, 0, unit, unit],
    ]);
  const original = await flag('png', 100, 'gold');
  await choose(
    tablet,
    file('a.png', original),
    file('b.png', original),
    file('c.png', await flag('png', 100, 'red')),
  );
  await expect(alerts(tablet)).toHaveText(/Repeated.*b\.png \(a\)/);
  await choose(tablet, file('d.jpg', await flag('jpeg', 64, 'gold')));
  await expect(alerts(tablet)).toHaveText(/look the same.*d\.jpg \(a\)/);
  await tablet.tap('dobble/preview/symbols');
  await tablet.tap('dobble/symbol/1');
  await expectNames(tablet, ['c', 'd', 'apple']);
});

test('files can be dropped and pasted', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await tablet.page.evaluate(() => {
    const holding = (name, text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    };
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="7"/></svg>';
    document.body.dispatchEvent(
      new DragEvent('drop', { bubbles: true, dataTransfer: holding('a.txt', 'dropped') }),
    );
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { bubbles: true, clipboardData: holding('pasted.svg', svg) }),
    );
  });
  await expectNames(tablet, ['dropped', 'pasted']);
});

test('a file past a limit or of the wrong kind is refused by name, and nothing is lost', async ({
  tablet,
}) => {
  await tablet.visit(`${MAKER}&words=kept`);
  const huge = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  const blank = Buffer.from(huge);
  for (const at of [16, 20]) huge.writeUInt32BE(8001, at);
  // On disk, since Playwright is slow to send so large a buffer.
  const heavy = test.info().outputPath('heavy.png');
  writeFileSync(heavy, Buffer.alloc(30 * 2 ** 20 + 1));
  const deck = fixture('deck-v1.kavics.json').toString();
  for (const [files, message] of [
    [[file('huge.png', huge)], /huge\.png.*64 megapixels/],
    [[heavy], /heavy\.png.*30 MB/],
    [[file('long.txt', 'ő\n'.repeat(400_000))], /long\.txt.*1 MB/],
    [Array(301).fill(file('a.txt', 'a')), /300/],
    [[file('blank.png', blank)], /nothing would show.*blank\.png/],
    [[file('empty.csv', ';;\r\n')], /no words in empty\.csv/],
    [[file('list.xlsx', 'PK\x03\x04\0\0')], /list\.xlsx.*\.csv/],
    [[file('cut.json', deck.slice(0, 200))], /damaged.*cut\.json/],
    [[file('new.json', deck.replace('"version": 1', '"version": 2'))], /newer version.*new\.json/],
    [[file('seven.json', deck.replace('symbols=3', 'symbols=7'))], /No full deck with 7/],
  ]) {
    await choose(tablet, ...files);
    await expect(alerts(tablet)).toHaveText(message);
    await expectNames(tablet, ['kept', 'apple']);
  }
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

test('a database of version 1 is read, and an edit replaces its deck', async ({ tablet }) => {
  await tablet.visit();
  await writeDatabase(tablet, 1);
  await tablet.open(MAKER);
  await tablet.tap('dobble/part/decks');
  await tablet.tap('dobble/deck/0/open');
  await expectNames(tablet, ['őz', 'square', 'apple']);
  await tablet.node('dobble/name').fill('Forest');
  await expect(tablet.node('dobble/deck/0')).toHaveText('Forest');
  await expect(tablet.node('dobble/deck/1')).toHaveCount(0);
});

for (const [cause, spoil] of Object.entries({
  'from a later version': (tablet) => writeDatabase(tablet, 2),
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
