// Lists and spreadsheets, from the file to the deck.
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { choose, expectNames, file, fixture, painted, paste, press, wordsOf } from './dobble/maker';
import { expect, test } from './support/fixtures';
import { SITE } from './support/server';

const MAKER = '#/dobble/make?symbols=3&seed=1';
const alerts = (tablet) => tablet.page.getByRole('alert');
const bring = (tablet, name) => choose(tablet, file(name, fixture(`brought/${name}`)));
const rowsOf = (text) => text.split('|').map((row) => row.split(':'));

async function accepted(tablet) {
  await tablet.tap('dobble/accept');
  return wordsOf(tablet);
}

const SEVEN_PAIRS = {
  'comma-pairs-with-semicolons.csv':
    'dog:kutya; eb|road:út; utca|water:víz|house:ház; otthon|wood:erdő; fa|moon:hold|star:csillag; sztár',
  'comma-csv-with-semicolons.csv':
    'canis:dog; hound|via:road; way|aqua:water|domus:house; home|silva:wood; forest|luna:moon|stella:star; planet',
  'comma-csv-with-dashes.csv':
    'Where is it?:Hol van?|Good morning:Jó reggelt|Thank you:Köszönöm|Turn left:Fordulj balra|' +
    'Good night:Jó éjt|See you:Viszlát|Go on:Menj tovább',
  'quizlet-commas.txt':
    'cat:a small, furry pet|dog:a loyal pet|hen:a bird that lays eggs, clucks, and pecks|cow:gives milk|' +
    'fox:a red, wild animal|owl:a night bird|bee:makes honey',
  'heading-half-known.csv': '🦊:fox|🦆:duck|🐐:goat|🦔:hedgehog|🐝:bee|🦇:bat|🐁:mouse',
  'heading-no-cedilla.csv': 'chat:Katze|chien:Hund|poule:Huhn|vache:Kuh|cheval:Pferd|loup:Wolf|ours:Bär',
  'heading-latin-over-kanji.csv': '犬:いぬ|猫:ねこ|山:やま|川:かわ|花:はな|雨:あめ|空:そら',
  'two-columns.xlsx': 'cat:macska|dog:kutya|hen:tyúk|cow:tehén|fox:róka|owl:bagoly|bee:méh',
};

test('each file that a teacher may bring gives its seven pairs', async ({ tablet }) => {
  await tablet.visit(MAKER);
  for (const [name, rows] of Object.entries(SEVEN_PAIRS)) {
    await tablet.open(MAKER);
    await bring(tablet, name);
    await expect(tablet.node('dobble/read'), name).toHaveText('7 rows · 7 pairs');
    await expect(alerts(tablet), name).toHaveCount(0);
    expect.soft(await accepted(tablet), name).toEqual(rowsOf(rows));
  }
});

test('the preview shows every cell, and one tap changes a column, the heading or the separator', async ({
  tablet,
}) => {
  const cells = (row) => tablet.node('dobble/table').locator('tbody tr').nth(row).locator('td');
  await tablet.visit(MAKER);
  await bring(tablet, 'comma-csv-with-semicolons.csv');
  await expect(tablet.node('dobble/heading')).toBeChecked();
  await expect(cells(1)).toHaveText(['canis', 'dog; hound', '1']);
  await press(tablet, 'dobble/separator/semicolon');
  await expect(cells(1)).toHaveText(['canis,dog', 'hound,1']);
  await press(tablet, 'dobble/separator/comma', 'dobble/column/word/2', 'dobble/heading');
  expect((await accepted(tablet)).slice(0, 2)).toEqual(rowsOf('English:Latin|dog; hound:canis'));
});

test('typed pairs of every kind are pairs, or one tap away, and rows stay as they are', async ({
  tablet,
}) => {
  const pairs = rowsOf('cat:macska|elephant:elefánt|apple:alma|hen:tyúk');
  const numbers = rowsOf('11:eleven|12:twelve|13:thirteen|30:thirty');
  const colours = rowsOf('Red:Piros|blue:kék|green:zöld|black:fekete');
  const written = (rows, write) => rows.map((row) => write(...row)).join('\n');
  await tablet.visit(MAKER);
  for (const [text, rows, tap] of [
    ...['-', ' / ', ':'].map((mark) => [written(pairs, (...row) => row.join(mark)), pairs]),
    [written(pairs, (word, face) => `${word} (${face})`), pairs],
    [written(pairs, (word, face) => word + (word.length > 4 ? '\t' : '\t\t') + face), pairs],
    [written(pairs, (...row) => row.join(' ')), pairs, 'dobble/separator/space'],
    ...[numbers, colours].map((all) => [written(all, (...row) => row.join(', ')), all]),
    ['cat\tmacska\nFruit\napple\talma', rowsOf('cat:macska|apple:alma|Fruit')],
  ]) {
    await paste(tablet, text);
    await expect(tablet.node('dobble/doubt')).toHaveCount(rows === colours ? 1 : 0);
    if (tap) await press(tablet, tap);
    expect.soft(await accepted(tablet), text).toEqual(rows);
  }
});

test('a list gives the same deck however it was saved, and can be undone or cancelled', async ({
  tablet,
}) => {
  const words = ['tűzoltó', 'őz', 'fehér szőlő'];
  const text = words.join('\r\n');
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  await tablet.visit(MAKER);
  for (const saved of [
    `\ufeff${text}`,
    utf16,
    Buffer.from(utf16).swap16(),
    text.normalize('NFD'),
    words.map((word) => `" ${word}";;\r;;\r`).join(''),
    words.join(', '),
  ]) {
    await choose(tablet, file('list.csv', saved));
    await expect(tablet.node('dobble/encoding')).toHaveCount(0);
    expect((await accepted(tablet)).flat()).toEqual(words);
    await tablet.tap('undo');
    await expectNames(tablet, ['apple']);
  }
  await paste(tablet, text);
  await tablet.press('Escape');
  await expect(tablet.node('dobble/card/0')).toBeAttached();
  await expectNames(tablet, ['apple']);
});

test('a list that is not Unicode is shown in each code page, and none is guessed', async ({ tablet }) => {
  await tablet.visit(MAKER);
  for (const [bytes, words] of [
    [fixture('brought/shift-jis.txt'), ['ねこ', 'いぬ', 'うま']],
    [Buffer.from('m\xe8re', 'latin1'), ['mère']],
    [Buffer.from('\xea\xee\xf2', 'latin1'), ['кот']],
    [Buffer.from('fire\nt\xfbz', 'latin1'), ['fire', 'tűz']],
  ]) {
    await choose(tablet, file('list.txt', bytes));
    await expect(tablet.node('dobble/accept')).toBeDisabled();
    await tablet
      .node('dobble/encoding')
      .getByRole('radio', { name: words.at(-1) })
      .first()
      .dispatchEvent('click');
    expect((await accepted(tablet)).flat()).toEqual(words);
  }
  await bring(tablet, 'cp852.txt');
  await expect(tablet.node('dobble/encoding')).not.toContainText('körte');
  await expect(alerts(tablet)).toHaveText(/cp852\.txt.*save the file as \.xlsx or as UTF-8/);
});

for (const name of ['workbook.xlsx', 'workbook.ods']) {
  test(`${name} gives the cells of any sheet as they are shown`, async ({ tablet, page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await tablet.visit(MAKER);
    expect(fetched.join()).not.toContain('workbook');
    await bring(tablet, name);
    expect(await accepted(tablet)).toEqual(
      rowsOf('cat:macska|yes, please:igen, kérem|"so" called:úgy nevezett|milk'),
    );
    await bring(tablet, name);
    await press(tablet, 'dobble/sheet/1');
    expect(await accepted(tablet)).toEqual(rowsOf('1/2:50%|3/4:75%|7 × 8:56'));
  });
}

test('the single file reads a spreadsheet from disk', async ({ tablet }) => {
  tablet.url = pathToFileURL(join(SITE, '../kavics.html')).href;
  await tablet.visit(MAKER);
  await bring(tablet, 'two-columns.xlsx');
  expect(await accepted(tablet)).toHaveLength(7);
});

test('what a long list loses is named, and a long cell is cut short', async ({ tablet }) => {
  const rows = Array.from({ length: 10_000 }, (_, row) => `w${row};${row === 1 ? 'x'.repeat(61) : row}`);
  await tablet.visit(MAKER);
  await choose(tablet, file('long.csv', ['w0;0', ...rows].join('\n')));
  await expect(alerts(tablet)).toHaveText([/as far as “w132”/, /Repeated.*w0/, /first 60 letters.*w1/]);
  expect(await accepted(tablet)).toHaveLength(133);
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
      new ClipboardEvent('paste', { bubbles: true, clipboardData: holding('pasted.svg', svg) }),
    );
    document.body.dispatchEvent(
      new DragEvent('drop', { bubbles: true, dataTransfer: holding('a.txt', 'dropped') }),
    );
  });
  await tablet.tap('dobble/append');
  await expectNames(tablet, ['dropped', 'pasted']);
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
  await tablet.tap('dobble/accept');
  await expectNames(tablet, ['red', 'green', 'blue', 'A2']);
});

/** Twenty parts that each unpack to 128 MB of zeros. They are stored packed, and then declared to be so. */
function bomb() {
  const size = 2 ** 27;
  const packed = deflateRawSync(Buffer.alloc(size));
  const parts = Array.from({ length: 20 }, (_, part) => [`${part}.xml`, packed]);
  const zip = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  for (const [header, methodAt] of Object.entries({ 'PK\x03\x04': 8, 'PK\x01\x02': 10 })) {
    for (let at = zip.indexOf(header); at >= 0; at = zip.indexOf(header, at + 1)) {
      zip.writeUInt16LE(8, at + methodAt);
      zip.writeUInt32LE(size, at + methodAt + 14);
    }
  }
  return zip;
}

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
  const film = test.info().outputPath('film.mp4');
  writeFileSync(film, '');
  truncateSync(film, 300 * 2 ** 20);
  await tablet.page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    window.largestRead = 0;
    Blob.prototype.arrayBuffer = function () {
      window.largestRead = Math.max(window.largestRead, this.size);
      return arrayBuffer.call(this);
    };
  });
  const deck = fixture('deck-v1.kavics.json').toString();
  for (const [files, message] of [
    [[file('huge.png', huge)], /huge\.png.*64 megapixels/],
    [[heavy], /heavy\.png.*30 MB/],
    [[film], /film\.mp4.*10 MB/],
    [[file('bomb.xlsx', bomb())], /unpacked: bomb\.xlsx.*100 MB/],
    [[file('letter.docx', zipSync({ 'word/document.xml': strToU8('<a/>') }))], /letter\.docx.*\.xlsx/],
    [[file('cut.svg', '<svg viewBox="0 0 9 9"><path d="M1 1')], /damaged: cut\.svg/],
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
  expect(await tablet.page.evaluate('largestRead')).toBeLessThan(10 * 2 ** 20);
});
