// The lesson editor: what it gives out, and its controls. editor-keeping.spec.ts has what it keeps.
import { execFileSync } from 'node:child_process';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { addByLink, itemLines, itemNumbers, keysOf, pupilsLink } from './editor-support';
import { expect, test } from './support/fixtures';
import { control, expectSound } from './teacher-support';

const MARKUP = '<img src=x onerror=alert(1)> & "co"';
const SAME = 'Everyone gets the same numbers here.';

test('a draft is changed, reloaded, added to, printed and previewed', async ({ tablet, page }) => {
  await tablet.visit('#/lesson/make?ready=1');
  await control(tablet, 'editor/title').fill(MARKUP);
  await control(tablet, 'editor/notes').fill('For my eyes');
  await control(tablet, 'item/1').uncheck();
  await control(tablet, 'item/3/up').tap();
  await control(tablet, 'item/2/hints').uncheck();
  await page.reload();
  await expect(control(tablet, 'editor/title')).toHaveValue(MARKUP);
  expect(await control(tablet, 'link').inputValue()).not.toContain('eyes');

  await tablet.open('#/queen/play?from=5-9');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tablet.tap('share');
  await control(tablet, 'tab/add').tap();
  await control(tablet, 'add/0').tap();
  await control(tablet, 'add/edit').tap();
  await control(tablet, 'editor/paper').tap();
  await expect(control(tablet, 'sheet').locator('h2')).toHaveText(MARKUP);
  await expect(control(tablet, 'key')).toContainText(/\(5, 3\).*For my eyes/);
  await expect(control(tablet, 'sheet')).not.toContainText('(5, 3)');
  await control(tablet, 'editor/back').tap();

  await control(tablet, 'editor/preview').tap();
  await expect(tablet.node('lesson/place')).toHaveText('1 / 14');
  await expect(tablet.node('hint')).toHaveCount(0);
  await tablet.press('PageDown');
  await expect(tablet.node('lesson/place')).toHaveText('2 / 14');
  expect((await tablet.state()).lesson.tasks.at(-1)).toContain('#/queen/task?kind=move&from=5-9');
  await page.goBack();
  await expect(control(tablet, 'editor/title')).toHaveValue(MARKUP);
});

test('thumbnails tell positions apart, and are drawn only once they are in view', async ({
  tablet,
  page,
}) => {
  const items = Array.from({ length: 30 }, (_, index) => `i${index + 1}=queen/play%3Ffrom%3D${index + 1}-9`);
  await tablet.visit('#/');
  await tablet.watch();
  await page.evaluate((link) => window.kavics.open(link), `#/lesson/make?${items.join('&')}`);
  const thumbnails = page.locator('.thumbnail');
  const pictureOf = async (thumbnail) => {
    await thumbnail.scrollIntoViewIfNeeded();
    await expect(thumbnail).not.toHaveAttribute('width', '0');
    return thumbnail.evaluate((canvas) => canvas.toDataURL());
  };
  expect(await pictureOf(thumbnails.nth(0))).not.toBe(await pictureOf(thumbnails.nth(1)));
  await expect(thumbnails.last()).toHaveAttribute('width', '0');
  await pictureOf(thumbnails.last());

  await tablet.visit('#/queen/play?from=5-9&sheet=add');
  await pictureOf(thumbnails.first());
});

test('a preview is fresh each time, and leaves nothing on the device', async ({ tablet, page }) => {
  await tablet.visit('#/lesson/make?i1=1.3&i2=1.6');
  for (let times = 0; times < 2; times++) {
    await control(tablet, 'editor/preview').tap();
    await expect(tablet.node('lesson/place')).toHaveText('1 / 2');
    expect((await tablet.state()).lesson.solved).toEqual([false, false]);
    expect((await tablet.play('6-2')).lesson.solved).toEqual([true, false]);
    await page.goBack();
  }
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Teacher|6-2/);
});

test('in homework a task varies, or the editor says that it does not', async ({ tablet }) => {
  await tablet.visit('#/lesson/make?i1=1.6&i2=1.4');
  await addByLink(tablet, '#/queen/path?level=5');
  await addByLink(tablet, '#/queen/task?kind=move&from=11-15');
  await addByLink(tablet, '#/nim/task?kind=move');
  await expect(tablet.page.getByText(SAME)).toHaveCount(0);
  await control(tablet, 'editor/numbers').selectOption('own');
  const saysSame = (await itemLines(tablet).allTextContents()).map((line) => line.includes(SAME));
  const link = await pupilsLink(tablet);

  const sets = [];
  for (const name of ['Anna', 'Béla', 'Csenge', 'Dani', 'Ürge', '12']) {
    const { tasks } = (await tablet.open(`${link}&name=${name}`)).lesson;
    sets.push(tasks.map((task) => task.replace(/seed=\d+/, '')));
  }
  expect(saysSame).toEqual(sets[0].map((task, index) => sets.every((set) => set[index] === task)));
  expect(saysSame.slice(0, 4)).toEqual([false, true, false, true]);

  await tablet.visit('#/queen/play?from=5-9&sheet=add');
  await control(tablet, 'add/0').tap();
  await expect(tablet.page.getByRole('dialog').getByRole('status')).toContainText(SAME);
});

for (const [way, twice] of Object.entries({
  click: (_tablet, target) => target.dblclick(),
  tap: async (tablet, target) => {
    await target.scrollIntoViewIfNeeded();
    await tablet.doubleTap(target);
  },
  Enter: async ({ page }, target) => {
    await target.focus();
    for (const _ of [1, 2]) await page.keyboard.press('Enter');
  },
})) {
  test(`a double ${way} adds once, and removes once`, async ({ tablet, page }) => {
    const once = async (id) => {
      await tablet.press('Shift');
      await twice(tablet, control(tablet, id));
      await tablet.press('Shift');
    };
    await tablet.visit('#/lesson/make?i1=1.3');
    await control(tablet, 'add/link').fill('#/queen/path?level=2');
    for (const id of ['level/confirm', 'link/confirm', 'note', 'question']) await once(`add/${id}`);
    expect(await itemNumbers(tablet)).toEqual(['1', '2', '3', '', '']);
    await expect(page.locator('.items :checked')).toHaveCount(8);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(control(tablet, 'item/5/text')).toBeFocused();

    for (const id of ['item/2', 'item/3']) await control(tablet, id).uncheck();
    await once('item/2/remove');
    expect(await itemNumbers(tablet)).toEqual(['1', '', '', '']);

    await tablet.visit('#/queen/play?from=5-9&sheet=add');
    await once('add/0');
    await tablet.visit('#/lesson/make');
    await expect(itemLines(tablet)).toHaveCount(5);

    await tablet.visit('#/lesson/make?i1=1.6');
    await control(tablet, 'editor/title').fill('Another');
    await control(tablet, 'close').tap();
    await once('draft/0/remove');
    await expect(page.locator('.card.line > strong')).toHaveText(['Lesson']);
  });
}

test('an empty question is not given out, and every number is the pupils’', async ({ tablet, page }) => {
  await tablet.visit('#/lesson/make?ready=1');
  const plan = page.locator('.plan');
  await expect(plan).toContainText(/0–6 min, items 1–2\..*class picture of item 6,.*answers to item 14\./);
  await control(tablet, 'item/1').uncheck();
  await control(tablet, 'item/2/text').fill(' ');
  await control(tablet, 'item/13').uncheck();
  await control(tablet, 'item/7/up').tap();
  await expect(itemLines(tablet).nth(1)).toContainText('Pupils do not get this');
  expect((await itemNumbers(tablet)).join()).toBe(',,1,2,3,4,5,6,7,8,9,10,,11');
  const notes = /6–18 min, items 1–3, 5\..*items 4, 6–8\..*class picture of item 5,.*answers to item 11\./;
  await expect(plan).toContainText(notes);
  await expect(plan).not.toContainText(/0–6 min|Slower pairs/);

  await control(tablet, 'editor/paper').tap();
  await expect(control(tablet, 'sheet').locator('li')).toHaveCount(11);
  await expect(control(tablet, 'key')).toContainText(notes);

  await tablet.visit('#/queen/play?from=5-9&sheet=add');
  await control(tablet, 'add/0').tap();
  await expect(page.getByRole('dialog')).toContainText('Added as item 12 ');
  await control(tablet, 'add/edit').tap();
  const link = await pupilsLink(tablet);
  await control(tablet, 'item/2/text').pressSequentially('Why?');
  await expect(control(tablet, 'item/2/text')).toBeFocused();
  expect((await itemNumbers(tablet)).slice(0, 3)).toEqual(['', '1', '2']);

  expect(await tablet.open(`${link}&name=Anna&item=5`)).toMatchObject({
    task: { link: expect.stringContaining('heaps=13') },
    lesson: { items: 12 },
  });
});

test('text that is too long stays in its box, and the link goes on changing', async ({ tablet, page }) => {
  await tablet.visit('#/lesson/make?title=Monday&i1=1.3&i2=ask:Why&i3=1.6');
  const [title, question] = ['T'.repeat(81), 'q'.repeat(501)];
  await control(tablet, 'editor/title').fill(title);
  await control(tablet, 'item/2/text').fill(question);
  await control(tablet, 'item/2/up').tap();
  await control(tablet, 'item/3').uncheck();
  await expect(page.getByRole('alert')).toHaveText([/title can have 80/, /question can have 500/]);
  await expect(control(tablet, 'editor/title')).toHaveValue(title);
  await expect(control(tablet, 'item/1/text')).toHaveValue(question);
  const keys = keysOf(await pupilsLink(tablet));
  expect([keys.title, keys.i1, keys.i2, keys.i3]).toEqual(['Monday', 'ask:Why', '1.3', undefined]);
  await expectSound(page);

  for (const id of ['editor/title', 'item/1/text']) {
    await control(tablet, id).focus();
    await tablet.press('End', 'Backspace');
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(keysOf(await pupilsLink(tablet))).toMatchObject({
    title: title.slice(1),
    i1: `ask:${question.slice(1)}`,
  });
});

/** The codes on the pages of a PDF, as a camera with six pixels to a millimetre reads them. */
function codesIn(pdf) {
  const codes = [];
  const pages = execFileSync('pdftotext', ['-', '-'], { input: pdf }).toString().split('\f').length - 1;
  for (let page = 1; page <= pages; page++) {
    const options = ['-png', '-r', '152', '-f', `${page}`, '-l', `${page}`, '-'];
    const { data, width, height } = PNG.sync.read(execFileSync('pdftoppm', options, { input: pdf }));
    // The decoder takes one code at a time, so it is shown a band of the page.
    for (let top = 0; top + 330 <= height; top += 40) {
      const band = new Uint8ClampedArray(data.subarray(top * width * 4, (top + 330) * width * 4));
      codes.push(jsQR(band, width, 330)?.data);
    }
  }
  return [...new Set(codes.filter(Boolean))];
}

test('a printed code can be scanned, and an item with too long a link has none', async ({ tablet, page }) => {
  tablet.url = tablet.url.replace('127.0.0.1', 'school.localhost');
  const deck = (count) => {
    const pairs = Array.from({ length: count }, (_, index) => `kérdés ${index}\tválasz és még ${index}`);
    return `#/dobble/play?symbols=8&pairs=${encodeURIComponent(pairs.join('\n'))}`;
  };
  await tablet.visit('#/lesson/make?i1=1.3&i2=1.2');
  await addByLink(tablet, deck(7));
  await expect(control(tablet, 'editor/long')).toHaveCount(0);
  await addByLink(tablet, deck(57));
  await expect(control(tablet, 'editor/long')).toContainText('Google Classroom takes 2024');

  await control(tablet, 'editor/paper').tap();
  await expect(control(tablet, 'sheet/uncoded')).toContainText('No code is printed for item 4');
  await expect(control(tablet, 'sheet').locator('li').last()).toContainText('Open this in the lesson');
  await expect(control(tablet, 'sheet').locator('.qr')).toHaveCount(2);
  const [task, game] = codesIn(await page.pdf({ format: 'A4' }));
  expect(task).toContain('#/split/task?kind=move&heaps=6');
  expect(game.length).toBeGreaterThan(450);
  await tablet.visit(game.slice(tablet.url.length));
  expect((await tablet.state()).names).toContain('kérdés 6');
});
