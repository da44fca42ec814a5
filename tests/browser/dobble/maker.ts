import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support/fixtures';
import { ROOT } from '../support/server';

export const fixture = (name) => readFileSync(join(ROOT, 'tests/fixtures/dobble', name));

export const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Chooses files, and waits until the maker has changed its deck, shown a list or said something. */
export async function choose(tablet, ...files) {
  const look = async () => [
    (await tablet.state()).link,
    await tablet.page.locator('[role=alert], [data-id="dobble/list"]').allTextContents(),
  ];
  const before = await look();
  await tablet.page.setInputFiles('input[type=file][data-id="dobble/import"]', files);
  await expect.poll(look).not.toEqual(before);
  await expect(tablet.node('dobble/progress')).toHaveCount(0);
}

export async function paste(tablet, text, target = 'dobble/words') {
  await tablet.node(target).evaluate((element, plain) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', plain);
    element.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }));
  }, text);
  await tablet.node('dobble/list').waitFor();
}

/** Taps a control of the form, after scrolling to it. */
export async function press(tablet, ...ids) {
  for (const id of ids) {
    await tablet.node(id).evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
    await tablet.tap(id);
  }
}

export async function typeRow(tablet, line) {
  await tablet.node('dobble/words').fill(line);
  await tablet.node('dobble/words').press('Enter');
}

/** The deck's own words as the engine has them, with both faces of a pair. */
export async function wordsOf(tablet) {
  const { link } = await tablet.state();
  const fields = new URLSearchParams(link.split('?')[1]);
  const lines = ['pairs', 'words'].flatMap((key) => fields.get(key)?.split('\n') ?? []);
  return lines.map((line) => line.split('\t'));
}

export async function exported(tablet) {
  await tablet.node('dobble/part/decks').dispatchEvent('click');
  const deck = JSON.parse(await download(tablet.page, 'dobble/export'));
  await tablet.node('dobble/part/symbols').dispatchEvent('click');
  return deck;
}

export function expectNames(tablet, names) {
  return expect.poll(async () => (await tablet.state()).names.slice(0, names.length)).toEqual(names);
}

export async function download(page, id) {
  const downloading = page.waitForEvent('download');
  await page.locator(`[data-id="${id}"]`).dispatchEvent('click');
  return readFileSync(await (await downloading).path());
}

/** A picture of coloured boxes, each [colour, left, top, width, height], as the browser saves it. */
export async function painted(page, type, width, height, boxes) {
  const address = await page.evaluate(
    (given) => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: given.width,
        height: given.height,
      });
      const context = canvas.getContext('2d');
      for (const [colour, ...box] of given.boxes) {
        context.fillStyle = colour;
        context.fillRect(...box);
      }
      return canvas.toDataURL(`image/${given.type}`);
    },
    { type, width, height, boxes },
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

export function writeDatabase(tablet, version, source = 'database-v1.json') {
  return tablet.page.evaluate(
    ([number, { decks, shelf, pictures }]) =>
      new Promise((resolve) => {
        const withBytes = (record) => ({
          ...record,
          bytes: new Uint8Array(record.bytes).buffer,
          ...(record.other && { other: withBytes(record.other) }),
        });
        const opening = indexedDB.open('kavics-dobble', number);
        opening.onupgradeneeded = () => {
          const store = (name, keyPath, records) => {
            const made = opening.result.createObjectStore(name, { keyPath });
            for (const record of records) made.put(record);
          };
          if (shelf) store('shelf', 'id', shelf);
          else store('decks', 'link', decks);
          store('pictures', 'id', pictures.map(withBytes));
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [version, JSON.parse(fixture(source))],
  );
}

export const keysOf = (link) => Object.fromEntries(new URLSearchParams(link.split('?')[1]));
export const keysNow = async (tablet) => keysOf((await tablet.state()).link);
