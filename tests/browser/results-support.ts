import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from './support/fixtures';
import { paintOnlyWhenWatched } from './support/probes';
import { Tablet } from './support/tablet';
import { control } from './teacher-support';

export const RESULTS = '#/?sheet=results';
export const LOST = '#/queen/play?from=2-3&opponent=perfect&moves=2-2.0-0&hinted=2&replay=1';
export const WON = '#/race/play?target=3&you=second&moves=1.3&replay=1';
export const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
export const thirdItems = (page) => page.locator('[data-pupil] [data-item="3"]');
export const FIRST_RELEASE = JSON.parse(readFileSync(join(__dirname, '../fixtures/results-v1.json'), 'utf8'));

/** Another device, with nothing stored. */
export async function newDevice(browser, site) {
  const context = await browser.newContext({ hasTouch: true, viewport: { width: 768, height: 1024 } });
  await paintOnlyWhenWatched(context);
  const page = await context.newPage();
  return new Tablet(page, await context.newCDPSession(page), site);
}

/** Opens Hand in, takes the link, and closes it again. */
export async function handIn(pupil) {
  await pupil.tap('hand-in');
  const link = await control(pupil, 'link').inputValue();
  await control(pupil, 'close').tap();
  return link;
}

/** Work on a ready lesson, as a link written by hand. In the first, item 2 is a question, and 6-2 solves item 3. */
export const work = (keys, ready = 1) =>
  `#/lesson/play?${new URLSearchParams({ ready, ...keys }).toString().replaceAll('+', '%20')}`;

/** In one event, as from the clipboard. `fill` lays the box out again for each line, which is slow for a thousand. */
export async function paste(tablet, ...lines) {
  await control(tablet, 'paste').evaluate((box, text) => {
    box.focus();
    box.value = text;
    box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
  }, lines.join('\n'));
  await expect(control(tablet, 'paste')).toHaveValue('');
}

/** For a paste of which `kept` stays in the box. It comes in an event for each line, as from some keyboards. */
export async function pasteKeeping(tablet, kept, ...lines) {
  await control(tablet, 'paste').fill(lines.join('\n'));
  await expect(control(tablet, 'paste')).toHaveValue(kept.map((line) => `${line}\n`).join(''));
}

export const names = (page) =>
  page.locator('[data-pupil]').evaluateAll((rows) => rows.map((row) => row.dataset.pupil));

export const expectNames = (page, expected) => expect.poll(() => names(page)).toEqual(expected);

export async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}

/** The saved workbook's rows by sheet. A text cell is a string and a number a number. A formula fails. */
export async function savedWorkbook(tablet) {
  const files = unzipSync(await saved(tablet.page, () => control(tablet, 'grid/cells/file').tap()));
  const all = (parent, tag) => [...parent.getElementsByTagName(tag)];
  const xml = (file) => new DOMParser().parseFromString(strFromU8(files[`xl/${file}.xml`]), 'text/xml');
  const texts = all(xml('sharedStrings'), 'si').map(({ textContent }) => textContent);
  const cellsOf = (row) => {
    const cells = [];
    for (const cell of all(row, 'c')) {
      const letters = [...cell.getAttribute('r').replace(/\d/g, '')];
      const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
      cells[column] = cell.getAttribute('t') === 's' ? texts[cell.textContent] : Number(cell.textContent);
    }
    return cells;
  };
  const rowsOf = (sheet) => {
    expect(all(sheet, 'f')).toEqual([]);
    return all(sheet, 'row').map(cellsOf);
  };
  const sheets = all(xml('workbook'), 'sheet').map((sheet, index) => [
    sheet.getAttribute('name'),
    rowsOf(xml(`worksheets/sheet${index + 1}`)),
  ]);
  return Object.fromEntries(sheets);
}

/**
 * A 720p camera that sees the picture which `window.holdUp` is given, tilted and blurred. The picture is
 * 375 pixels high there, as a tablet's screen is at 40 cm.
 */
export function installCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const paint = canvas.getContext('2d');
  let picture = null;
  window.holdUp = async (png) => {
    picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  };
  navigator.mediaDevices.getUserMedia = async () => {
    if (!picture) throw new DOMException('Permission denied', 'NotAllowedError');
    setInterval(() => {
      paint.reset();
      paint.fillStyle = '#776';
      paint.fillRect(0, 0, 1280, 720);
      // No hand is quite still.
      paint.setTransform(1, 0.1, -0.1, 1, 640 + 2 * Math.random(), 360 + 2 * Math.random());
      paint.filter = 'blur(0.6px) contrast(0.7)';
      paint.imageSmoothingQuality = 'high';
      paint.drawImage(picture, -187, -187, 375, 375);
    }, 200);
    return canvas.captureStream();
  };
}

export const holdUp = (page, png) => page.evaluate((text) => window.holdUp(text), png.toString('base64'));
