import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { imageDimensionsFromData } from 'image-dimensions';
import { PNG } from 'pngjs';
import { choose, download, expectNames, file, fixture, painted } from './dobble/maker';
import { least, measurePdf } from './dobble/measure-pdf';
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
    text.normalize('NFD'),
    WORDS.map((word) => `" ${word}";;\r;;\r`).join(''),
    WORDS.join(', '),
  ]) {
    await choose(tablet, file('list.csv', saved));
    await expectNames(tablet, [...WORDS, 'A2']);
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
  await expectNames(tablet, [...words, 'A2']);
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

test('a photo is upright where createImageBitmap would leave it on its side', async ({ tablet, page }) => {
  const photo = await painted(page, 'jpeg', 400, 200, [
    ['red', 0, 0, 200, 200],
    ['blue', 200, 0, 200, 200],
  ]);
  // As in Safari 15, which knows neither the option nor EXIF.
  await page.addInitScript(
    (sideways) => {
      const real = createImageBitmap;
      window.createImageBitmap = async (_blob, options) => {
        if (options?.imageOrientation === 'from-image') throw new TypeError('Type error');
        return real(new Blob([new Uint8Array(sideways)]));
      };
    },
    [...photo],
  );
  await tablet.visit(MAKER);
  await choose(tablet, file('phone.jpg', turnedByExif(photo)));
  await tablet.tap('dobble/part/decks');
  const [{ data }] = JSON.parse(await download(page, 'dobble/export')).pictures;
  const { width, height } = imageDimensionsFromData(Buffer.from(data, 'base64'));
  expect(height / width).toBeCloseTo(2, 1);
});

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
  await expectNames(tablet, ['clear', 'white', 'phone', 'wide', 'dot', 'drawn', 'A2']);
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

test('an icon is kept as it came, and printed without its margins', async ({ tablet }) => {
  const icon = await painted(tablet.page, 'png', 500, 500, [['red', 190, 20, 300, 300]]);
  await tablet.visit(MAKER);
  await choose(tablet, file('icon.png', icon));
  await tablet.tap('dobble/preview/symbols');
  const tile = await tablet.node('dobble/symbol/1').boundingBox();
  // Where the file has only margin.
  expect(
    (await tablet.pixel({ x: tile.x + tile.width * 0.2, y: tile.y + tile.height * 0.8 }))[1],
  ).toBeLessThan(50);
  const cards = (await measurePdf(await download(tablet.page, 'dobble/pdf'), 3)).flat();
  expect(least(cards, 'gap')).toBeGreaterThanOrEqual(1);
  expect(least(cards, 'margin')).toBeGreaterThanOrEqual(3);
  await tablet.tap('dobble/part/decks');
  expect(JSON.parse(await download(tablet.page, 'dobble/export')).pictures[0].data).toBe(
    icon.toString('base64'),
  );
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
  await expectNames(tablet, ['c', 'd', 'A2']);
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

test('a list that is not Unicode is shown in each code page, and none is guessed', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('a.txt', 'kept'));
  await expect(tablet.node('dobble/encoding')).toHaveCount(0);
  for (const [bytes, encoding, word] of [
    ['m\xe8re', 'windows-1252', 'mère'],
    ['\xea\xee\xf2', 'windows-1251', 'кот'],
    ['t\xfbz', 'windows-1250', 'tűz'],
  ]) {
    const { names } = await tablet.state();
    await choose(tablet, file(`${encoding}.csv`, Buffer.from(bytes, 'latin1')));
    await expect(alerts(tablet)).toContainText(`Not saved as Unicode (UTF-8): ${encoding}.csv`);
    expect((await tablet.state()).names).toEqual(names);
    await tablet.node('dobble/encoding').getByRole('radio', { name: word }).first().dispatchEvent('click');
    await expectNames(tablet, [word]);
  }
});

test('a line from an office program gives its words, and not the picture of them', async ({ tablet }) => {
  await tablet.visit(MAKER);
  const bitmap = await painted(tablet.page, 'png', 90, 9, [['black', 0, 0, 90, 9]]);
  await tablet.page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }));
      clipboardData.setData('text/plain', 'red, green, blue\r\n');
      document.body.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
    },
    [...bitmap],
  );
  await expectNames(tablet, ['red', 'green', 'blue', 'A2']);
});

test('no picture fills up a deck whose words name it, in any language', async ({ tablet }) => {
  await tablet.visit();
  for (const word of ['apple', 'An apple', '🍎', 'almák', 'apel']) {
    const { names } = await tablet.open(`${MAKER}&lang=hu&words=${encodeURIComponent(word)}`);
    expect(names.slice(0, 2)).toEqual([word, 'katica']);
  }
});

test('a white subject keeps its pale sky, and any background can be switched', async ({ tablet }) => {
  const { page } = tablet;
  await tablet.visit(MAKER);
  const gull = (sky) =>
    painted(page, 'png', 300, 200, [
      [sky, 0, 0, 300, 200],
      ['white', 50, 50, 200, 100],
      ['orange', 240, 90, 20, 20],
    ]);
  await choose(tablet, file('sky.png', await gull('#f0f6fc')), file('paper.png', await gull('white')));
  const widths = async () => {
    await tablet.node('dobble/part/decks').dispatchEvent('click');
    const { pictures } = JSON.parse(await download(page, 'dobble/export'));
    await tablet.node('dobble/part/symbols').dispatchEvent('click');
    return pictures.map(({ data }) => imageDimensionsFromData(Buffer.from(data, 'base64')).width);
  };
  expect(await widths()).toEqual([300, 20]);
  await tablet.visit((await tablet.state()).link);
  for (const symbol of [1, 2]) await tablet.node(`dobble/ground/${symbol}`).dispatchEvent('click');
  await expect(tablet.node('dobble/ground/2')).toContainText('Cut out');
  expect(await widths()).toEqual([210, 300]);
});

test('two columns become pairs, which last through the shelf, the file and the PDF', async ({ tablet }) => {
  const pairs = { names: ['6 × 4', '3 × 8', 'cat'], faces: ['24', '24', 'macska'] };
  const expectPairs = () =>
    expect
      .poll(async () => {
        const { names, faces } = await tablet.state();
        return { names: names.slice(0, 3), faces: faces?.slice(0, 3) };
      })
      .toEqual(pairs);
  await tablet.visit(MAKER);
  await choose(tablet, file('list.csv', '6 × 4;24\n3 × 8;24\ncat;macska'));
  await tablet.tap('dobble/pairs/yes');
  await expectPairs();
  await expect(tablet.node('dobble/shared_face')).toContainText('6 × 4 = 3 × 8');
  const pdf = await download(tablet.page, 'dobble/pdf');
  const images = execFileSync('pdfimages', ['-list', '-'], { input: pdf }).toString();
  // Five faces, since 24 is there twice, and four tags.
  expect(new Set([...images.matchAll(/ image .* no +(\d+)/g)].map(([, object]) => object)).size).toBe(9);
  await tablet.tap('dobble/part/decks');
  const saved = await download(tablet.page, 'dobble/export');

  await tablet.visit(MAKER);
  await choose(tablet, file('deck.json', saved));
  await expectPairs();
  await tablet.visit(MAKER);
  await tablet.tap('dobble/part/decks');
  await tablet.tap('dobble/deck/0/open');
  await expectPairs();
  await tablet.tap('view/play');
  await expect(tablet.node('hand/0')).toBeAttached();
  await expectPairs();
});

test('pictures are paired with words, at first their files’ names', async ({ tablet }) => {
  await tablet.visit(MAKER);
  await choose(tablet, file('red_flag.png', await painted(tablet.page, 'png', 9, 9, [['red', 0, 0, 9, 9]])));
  const face = async () => (await tablet.state()).faces?.[0];
  await tablet.node('dobble/captions/yes').dispatchEvent('click');
  await expect.poll(face).toBe('red flag');
  await tablet.reach('dobble/caption/1');
  await tablet.node('dobble/caption/1').fill('');
  await tablet.page.keyboard.type('piros zászló');
  await expect.poll(face).toBe('piros zászló');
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
