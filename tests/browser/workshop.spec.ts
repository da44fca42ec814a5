// What only a browser can show of the workshop: its shader, its file and its Share.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from './support/fixtures';

/** A row of stars and dots for each row of squares, from the bottom. */
function goldIn({ width, data }, side) {
  // Near a corner of the square, since a star or a dot may cover its middle.
  const pixel = (squares) => Math.floor(((squares + 0.2) * width) / side);
  const isGold = (x, y) => data[4 * (pixel(side - 1 - y) * width + pixel(x))] > 180;
  const places = [...Array(side).keys()];
  return places.map((y) => places.map((x) => (isGold(x, y) ? '*' : '.')).join(''));
}

test('the picture that is saved after a tap has the new piece’s squares', async ({ tablet, page }) => {
  await tablet.visit('#/queen/make?steps=1-2&size=8');
  await tablet.watch();
  await tablet.tap('pad/2-1');
  await tablet.tap('menu');
  const [download] = await Promise.all([page.waitForEvent('download'), tablet.tap('make/picture')]);
  expect(goldIn(PNG.sync.read(readFileSync(await download.path())), 8)).toEqual([
    '********',
    '**......',
    '*.......',
    '*..*****',
    '*..**...',
    '*..*....',
    '*..*..**',
    '*..*..**',
  ]);
});

test('a dare is shared as a task, and Back finds the piece again', async ({ tablet, page }) => {
  await tablet.visit('#/queen/make?steps=1-2&from=7-9');
  await tablet.tap('pad/3-0');
  await tablet.tap('make/dare');
  await expect(tablet.node('teacher/link')).toHaveValue(/kind=win.*steps=1-2.3-0/);
  await expect(tablet.node('teacher/gives')).toContainText('Dare: beat Pebble');
  expect((await tablet.state()).task.link).toContain('kind=win&from=7-9&steps=1-2.3-0');
  await page.keyboard.press('Escape');
  // Closing the sheet goes back a step too, and the browser would take the two for one.
  await expect(page).not.toHaveURL(/sheet=/);
  await page.goBack();
  await expect.poll(async () => (await tablet.state()).link).toBe('#/queen/make?steps=1-2.3-0&from=7-9');
});
