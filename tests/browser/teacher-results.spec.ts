import sirv from 'sirv';
import {
  expectNames,
  FIRST_RELEASE,
  LOST,
  paste,
  pasteKeeping,
  RESULTS,
  savedWorkbook,
  stored,
  thirdItems,
  WON,
  work,
} from './results-support';
import { expect, test } from './support/fixtures';
import { SITE, serve } from './support/server';
import { control, expectSound, openTab } from './teacher-support';

const [HANDED_IN] = FIRST_RELEASE.mixed.value.text.split('\n');

test('hand-ins go by the player, or else by the name in any case and Unicode form', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await paste(
    tablet,
    work({ name: 'Ürge', a3: '6-1' }),
    work({ name: 'Ürge', who: 'one', a3: '6-1' }),
    work({ name: 'Ürge', who: 'two', a3: '6-2' }),
  );
  await paste(
    tablet,
    work({ name: 'üRGE'.normalize('NFD'), a3: '6-1.6-2' }),
    work({ name: 'Ürge Anna', who: 'one', a2: 'Nine' }),
  );
  await expectNames(page, ['üRGE'.normalize('NFD'), 'Ürge Anna', 'Ürge']);
  await expect(thirdItems(page)).toHaveText(['✓2', '✕', '✓']);
  await expect(control(tablet, 'picture/3')).toContainText('Solved by 2 of 3');
  const thumbnail = control(tablet, 'picture/3').locator('.thumbnail');
  await thumbnail.scrollIntoViewIfNeeded();
  await expect(thumbnail).not.toHaveAttribute('width', '0');
  await expect(control(tablet, 'picture/2')).toContainText('Ürge Anna: Nine');
});

test('an edited lesson keeps one grid, with the items of its latest version', async ({ tablet, page }) => {
  const [heap, queen] = ['split/task?kind=move&heaps=6&seed=1', 'queen/task?kind=move&from=2-3&seed=1'];
  const version = (keys) => `#/lesson/play?${new URLSearchParams({ id: 'own1', ...keys })}`;
  await tablet.visit(RESULTS);
  await paste(tablet, version({ rev: 1, title: 'Old', i1: heap, name: 'Anna', a1: '6-2' }));
  await paste(tablet, version({ rev: 2, title: 'New', i1: queen, i2: heap, name: 'Bea', a1: '1-2' }));
  await expect(page.locator('[data-pupil]')).toHaveText(['Anna1 / 2–✓', 'Bea1 / 2✓–']);
  await expect(page.locator('summary')).toHaveText(['New · 2 handed in']);

  // Of two questions with one wording, the second is reworded.
  const asking = (rev, second, keys) => version({ rev, i1: 'ask:Why?', i2: `ask:${second}`, ...keys });
  await paste(
    tablet,
    asking(3, 'Why?', { name: 'Anna', a1: 'One', a2: 'Two' }),
    asking(3, 'Why?', { name: 'Bea', a2: 'Three' }),
  );
  await paste(tablet, asking(4, 'How?', { name: 'Bea', a2: 'Four' }));
  await expect(page.locator('.cards section')).toHaveText([
    '1. QuestionWhy?Anna: One',
    '2. QuestionHow?Bea: Four',
    'Earlier questionWhy?Anna: TwoBea: Three',
  ]);
  const [sheet] = Object.values(await savedWorkbook(tablet));
  expect(sheet.map((row) => row.slice(3, 6))).toEqual([
    ['1. Why?', '2. How?', 'Earlier question: Why?'],
    ['One', undefined, 'Two'],
    [undefined, 'Four', 'Three'],
  ]);
});

test('no name is guessed: a hand-in without one gets a box, beside the text that came with it', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await paste(
    tablet,
    `Anna: ${LOST}`,
    `${LOST}\tBea`,
    `${LOST}\tBea`,
    LOST.replace('?', '?pupil=Cili&').replace('hinted=2', 'hinted=1'),
  );
  await expectNames(page, ['', '', 'Cili']);
  await expect(control(tablet, 'receipt')).toHaveText('Added: 3. Already here: 1.');
  const second = page.locator('[data-pupil]').nth(1);
  await expect(second).toContainText(/^Bea.*Lost.*Hints: 2.*threw away the win/);
  await second.getByRole('textbox').fill('cili');
  await tablet.press('Enter');
  await expect(page.locator('[data-pupil]')).toHaveCount(2);
  await expect(second.locator('.game')).toHaveCount(2);
});

test('what cannot be counted is said with its line and its cause, and changes nothing', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await paste(tablet, HANDED_IN);
  const before = await stored(page);
  const lines = [
    HANDED_IN.slice(0, -12),
    'Dear teacher,',
    LOST.replace('?', '?pupil=Bea&').slice(0, -18),
    '',
    HANDED_IN.slice(70),
    LOST.replace('2-2', '9-9'),
    '> Please play #/queen/play?from=5-9',
  ];
  await control(tablet, 'paste').fill(lines.join('\n'));
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /^Line 1 \(Ürge Anna\).*cut off/,
    /^Line 3 \(Bea\).*cut off/,
    /^Line 5 .*piece/,
    /^Line 6: .*9/,
  ]);
  await expect(control(tablet, 'remarks')).toHaveText(/^Line 7.*not counted/);
  await expect(control(tablet, 'paste')).toHaveValue(lines.join('\n'));
  expect(await stored(page)).toBe(before);
  await expect(thirdItems(page)).toHaveText(['✕']);

  // Beside one that counts, the refused lines stay, and are numbered as they then stand.
  await pasteKeeping(tablet, [lines[2], lines[5]], WON, lines[1], lines[2], lines[6], lines[5]);
  await expect(page.getByRole('alert').locator('p')).toHaveText([/^Line 1 \(Bea\).*cut off/, /^Line 2: .*9/]);
  await expect(control(tablet, 'remarks')).toHaveText(/^In the paste.*not counted/);
  await expect(control(tablet, 'receipt')).toHaveText('Added: 1.');
  await control(tablet, 'paste').fill('');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveCount(0);
});

test('1,001 hand-ins of one lesson are all kept, and reach another tab', async ({ tablet, context }) => {
  const pupil = (number) =>
    work({ name: `Pupil ${number}`, who: `p${number}`, a3: number % 2 ? '6-1' : '6-2' });
  await tablet.visit(RESULTS);
  await paste(tablet, ...Array.from({ length: 1000 }, (_, index) => pupil(index)));
  const other = await context.newPage();
  await other.goto(tablet.url + RESULTS);
  await expect(other.locator('[data-pupil]')).toHaveCount(1000);
  await paste(tablet, pupil(1000));
  await expect(other.locator('[data-pupil]')).toHaveCount(1001);
  await expect(control(tablet, 'picture/3')).toContainText('Solved by 501 of 1001');
});

test('a replay leads back to Results, and after Clear all the history shows nothing of the class', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await paste(tablet, HANDED_IN, LOST.replace('?', '?pupil=Anna&'));
  const ways = [thirdItems(page), page.locator('.game a'), control(tablet, 'picture/3/0/slip')];
  for (const way of ways) {
    await way.tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect.poll(async () => (await tablet.state()).moves.length).toBeGreaterThan(0);
    await tablet.tap(page.locator('#mirror').getByRole('button', { name: 'Results' }));
    await expectNames(page, ['Anna', 'Ürge Anna']);
  }
  for (const way of ways) {
    await tablet.visit(RESULTS);
    await paste(tablet, HANDED_IN, LOST.replace('?', '?pupil=Anna&'));
    await way.tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.goBack();
    await control(tablet, 'clear').tap();
    await expectNames(page, []);
    await page.goForward();
    await expect(tablet.node('home/queen')).toBeAttached();
    expect(`${await page.locator('body').innerHTML()} ${page.url()} ${await stored(page)}`).not.toContain(
      'Anna',
    );
  }
});

test('the class picture names the round of a slip', async ({ tablet }) => {
  // Its answers are 6, 4 and 5.
  const i1 = 'trick/task?kind=order&cards=3&suits=mixed&seed=1';
  await tablet.visit(RESULTS);
  await paste(tablet, `#/lesson/play?${new URLSearchParams({ i1, name: 'Anna', a1: '6.1' })}`);
  await expect(control(tablet, 'picture/1/0/commonest')).toContainText('made by 1 in round 2');
});

test('Hide names leaves no name on the page', async ({ tablet, page }) => {
  await tablet.visit(RESULTS);
  const pair = '#/queen/play?pupil=Ida%20%26%20Jani&from=2-3&opponent=human&moves=2-2.0-0&replay=1';
  const cut = HANDED_IN.slice(0, -12);
  await pasteKeeping(tablet, [cut], HANDED_IN, pair, `Kata ${WON}`, cut);
  await control(tablet, 'section/overview').tap();
  await expect(page.getByRole('dialog')).toContainText('Jani won');
  await control(tablet, 'hide').check();
  await expect(page.locator('[data-pupil] th')).toHaveText(['Pupil 1', 'Pupil 1', 'Pupil 1']);
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/Anna|Ida|Jani|Kata/);
});

test('the workbook holds text as text, for a large class under a strict policy too', async ({ tablet }) => {
  const files = sirv(SITE, { dev: true });
  const server = await serve((request, response) => {
    response.setHeader(
      'Content-Security-Policy',
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:",
    );
    files(request, response);
  });
  tablet.url = server.url;
  const texts = ['1/2', '3-5', '-3', '=1+1', '007', '<b>&"', '@x'];
  const others = Array.from({ length: 300 }, (_, index) => work({ name: `Pupil ${index}`, a3: '6-1' }));
  await tablet.visit(RESULTS);
  await paste(
    tablet,
    ...[...texts, 'constructor'].map((text) => work({ name: text, a2: text, a3: '6-1.6-2' })),
    ...others,
  );
  const [[heads, ...rows]] = Object.values(await savedWorkbook(tablet));
  server.stop();
  expect(heads.slice(0, 8)).toEqual([
    'Name',
    'Solved',
    '%',
    expect.stringMatching(/^2\. Who won/),
    expect.stringMatching(/^3\. Split/),
    '3. Answer shown',
    '3. Tries',
    '3. Hints',
  ]);
  expect(rows.slice(0, 7).map((row) => row.slice(0, 8))).toEqual(
    texts.map((text) => [text, 1, 13, text, 1, 0, 2, 0]),
  );
  expect(rows[7][0].trim()).toBe('constructor');
  expect(rows).toHaveLength(308);
});

test('with the storage full, the row is shown and the page says that it is not kept', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await page.evaluate(
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }; 0",
  );
  await paste(tablet, HANDED_IN);
  await expectNames(page, ['Ürge Anna']);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('storage is full');
});

test('slow marking shows a bar until the rows come, and never redraws the canvas', async ({
  tablet,
  page,
}) => {
  await tablet.visit(RESULTS);
  await control(tablet, 'paste').focus();
  await tablet.settle();
  await page.evaluate(`
    window.drawn = 0;
    WebGLRenderingContext.prototype.clear = () => drawn++;
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => now() + (lost += 1000);
    window.shares = [];
    new MutationObserver(() => shares.push(document.querySelector('[data-id="teacher/progress"]')?.value))
      .observe(document.body, { subtree: true, childList: true, attributes: true });`);
  await paste(tablet, LOST, WON);
  await expect(page.locator('[data-pupil]')).toHaveCount(2);
  expect(await page.evaluate('shares')).toContain(0.5);
  await expect(control(tablet, 'progress')).toHaveCount(0);
  await tablet.settle();
  expect(await page.evaluate('drawn')).toBe(0);
});

for (const [language, colorScheme, width] of [
  ['en', 'light', 1024],
  ['hu', 'dark', 390],
]) {
  test(`the teachers' pages are sound in ${language}, ${colorScheme}, at ${width} px`, async ({
    tablet,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await openTab(tablet, 'lessons', language);
    await expectSound(page);
    await tablet.press('ArrowRight');
    await expectSound(page);
    await tablet.press('ArrowRight');
    await expect(control(tablet, 'sheet')).toBeVisible();
    await expectSound(page);
    await tablet.press('ArrowRight');
    const games = ['fibonacci', 'split', 'coins', 'triangle', 'trick', 'dobble'].map(
      (game) => `#/${game}/play?replay=1`,
    );
    await pasteKeeping(tablet, ['#/chess'], LOST, WON, ...games, '#/chess', HANDED_IN);
    await expect(page.locator('summary')).toHaveCount(10);
    await page.emulateMedia({ media: 'print' });
    await page.evaluate("dispatchEvent(new Event('beforeprint'))");
    await expect(page.locator('[data-pupil]:visible')).toHaveCount(9);
    await expect(page.locator('.screen-only:visible, [data-id="teacher/receipt"]:visible')).toHaveCount(0);
    await expect(page.locator('.sideways + p').first()).not.toContainText(/Tap a mark|koppintva/, {
      useInnerText: true,
    });
    await expect(page.locator('.bar').first()).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
    await expect(page.locator('.lead-in:visible')).toHaveCount(1);
    await page.evaluate("dispatchEvent(new Event('afterprint'))");
    await page.emulateMedia({ media: 'screen' });
    for (let closed = 7; closed > 0; closed--)
      await page.locator('details:not([open]) summary').first().tap();
    await expect(page.locator('[data-pupil]')).toHaveCount(9);
    await expectSound(page);
  });
}
