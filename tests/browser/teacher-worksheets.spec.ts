// Every printed lesson and every game's worksheet, as a PDF. tests/app/paper_test.cpp has their wording.
import { execFileSync } from 'node:child_process';
import { expect, test } from './support/fixtures';
import { GAMES } from './support/server';
import { control, openTab, scan } from './teacher-support';

const LANGUAGES = ['en', 'hu', 'id'];
/** Less its margins, the narrower of A4 and US Letter. */
const PRINTED_WIDTH = Math.floor((186 * 96) / 25.4);
/** The page's margin in points, less a little for letters that overhang. */
const MARGIN = (11 * 72) / 25.4;
const poppler = (tool, input, ...options) => execFileSync(tool, options, { input }).toString();

/** Lines of text, pictures and codes that lie on each other or outside their item, and pictures that are blank. */
function findFaults() {
  const faults = [];
  for (const item of document.querySelectorAll('.paper ol > li, .paper .heading')) {
    const boxes = [];
    for (const picture of item.querySelectorAll('canvas, svg')) {
      const box = picture.getBoundingClientRect();
      boxes.push({ box, name: picture.tagName });
      if (box.width < 40 || box.height < 15) faults.push(`a blank picture in ${item.textContent}`);
    }
    const texts = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNode(texts.currentNode);
      for (const box of range.getClientRects()) boxes.push({ box, name: texts.currentNode.data });
    }
    const whole = item.getBoundingClientRect();
    const shared = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
    for (const [index, { box, name }] of boxes.entries()) {
      if (box.left < whole.left - 1 || box.right > whole.right + 1) faults.push(`${name} juts out`);
      for (const other of boxes.slice(0, index)) {
        if (shared(box, other.box, 'left', 'right') > 2 && shared(box, other.box, 'top', 'bottom') > 2)
          faults.push(`${name} lies on ${other.name}`);
      }
    }
  }
  return faults;
}

/** Returns the number of tasks, each of which has a picture. */
async function expectFitToPrint({ page }, name, format) {
  await expect(page.locator('[data-id="teacher/print"]')).toBeEnabled({ timeout: 60_000 });
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(findFaults), name).toEqual([]);
  const input = await page.pdf({ format });
  await page.emulateMedia({ media: null });

  const pages = poppler('pdftotext', input, '-bbox', '-', '-').split('<page ').slice(1);
  const words = pages.flatMap((text) => {
    const [width, height] = /width="(.*?)" height="(.*?)"/.exec(text).slice(1).map(Number);
    const found = [...text.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
    expect(found.length, `an empty page of ${name}`).toBeGreaterThan(5);
    const isCut = ([, left, top, right, bottom]) =>
      Math.min(left, top, width - right, height - bottom) < MARGIN;
    expect(found.filter(isCut), name).toEqual([]);
    return found.map((word) => word[5]);
  });
  expect(words.join(' '), name).not.toContain('{');
  // A picture that the end of a page cuts in two is listed for both pages.
  const images = poppler('pdfimages', input, '-list', '-').match(/^ *\d+ +\d+ image/gm);
  expect(images, name).toHaveLength(await page.locator('.paper canvas').count());

  const sheet = page.locator('[data-id="teacher/sheet"]');
  const asked = sheet.locator('ol > li:not([data-kind="figure"])');
  await expect(sheet.locator('.answer')).toHaveCount(0);
  await expect(page.locator('[data-id="teacher/key"] ol > li:has(.answer)')).toHaveCount(
    await asked.filter({ has: page.locator('canvas, .ruled') }).count(),
  );
  const tasks = await asked.filter({ has: page.locator('canvas') }).count();
  await expect(page.locator('[data-id="teacher/key"] ol > li:has(.answer):has(canvas, .proof)')).toHaveCount(
    tasks,
  );
  return tasks;
}

const formatOf = (index) => (index % 2 === 0 ? 'A4' : 'Letter');

test.describe('on paper', () => {
  test.use({ viewport: { width: PRINTED_WIDTH, height: 700 } });

  for (const [turn, language] of LANGUAGES.entries()) {
    test(`a third of the worksheets and ready lessons print whole, in ${language}`, async ({
      tablet,
      page,
    }) => {
      const isTurn = (index) => index % LANGUAGES.length === turn;
      // The same server, under a name that earns the sheets their QR codes.
      tablet.url = tablet.url.replace('127.0.0.1', 'school.localhost');
      await tablet.visit(`#/?lang=${language}`);
      await tablet.watch();
      await tablet.tap('teachers');
      await control(tablet, 'tab/worksheets').click();
      for (const [index, game] of GAMES.entries()) {
        if (!isTurn(index)) continue;
        await control(tablet, 'game').selectOption(game);
        expect(await expectFitToPrint(tablet, game, formatOf(index))).toBeGreaterThanOrEqual(9);
      }
      for (const [index, tasks] of [8, 10, 6, 6, 11, 9, 8].entries()) {
        if (!isTurn(index)) continue;
        await page.evaluate(
          (link) => window.kavics.open(link),
          `#/lesson/make?ready=${index + 1}&lang=${language}`,
        );
        await expect(control(tablet, 'link')).toHaveValue(new RegExp(`ready=${index + 1}`));
        await control(tablet, 'editor/paper').click();
        expect(await expectFitToPrint(tablet, `lesson ${index + 1}`, formatOf(index))).toBe(tasks);
      }
    });
  }
});

test.describe('a worksheet', () => {
  // A printed QR code is too small to read from an ordinary screen's pixels.
  test.use({ deviceScaleFactor: 2 });

  test('follows a changed rule, and can be printed without its key', async ({ tablet }) => {
    tablet.url = tablet.url.replace('127.0.0.1', 'school.localhost');
    await tablet.visit('#/queen/play?piece=rook&from=3-4&sheet=worksheets');
    const [sheet, key] = [control(tablet, 'sheet'), control(tablet, 'key')];
    await expect(sheet.locator('.rules')).toHaveText([/^Move any distance left or down/]);
    await expect(key).toContainText('The diagonal.');
    expect(await scan(sheet.locator('.qr'))).toBe(`${tablet.url}#/queen/play?piece=rook&lang=en`);
    await control(tablet, 'pages').selectOption('sheet');
    await expect(key).toHaveCount(0);
  });
});

test('a rule that one task has is ended before the next item', async ({ tablet }) => {
  await openTab(tablet, 'worksheets');
  const sheet = control(tablet, 'sheet');
  await control(tablet, 'game').selectOption('queen');
  await expect(sheet.locator('li[data-kind="question"] .rules')).toContainText('diagonally');
  await control(tablet, 'game').selectOption('coins');
  await expect(sheet.locator('li:has-text("Hold out") + li .rules').first()).toContainText('blindfold');
});

test('a printed proof says that it leaves out mirror images', async ({ tablet }) => {
  await openTab(tablet, 'worksheets');
  await control(tablet, 'game').selectOption('queen');
  await expect(control(tablet, 'key').locator('li:has(.proof) .rules')).toContainText('mirror image');
});
