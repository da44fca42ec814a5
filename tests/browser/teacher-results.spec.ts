import { readPaste } from '../../web/src/teacher/paste';
import { expect, test } from './support/fixtures';
import { control, expectSound, openTab, scan } from './teacher-support';

const A = 'https://school.example/kavics/index.html#/queen/play?from=2-3&moves=2-2.0-0&hinted=2&replay=1';
const B = 'https://school.example/kavics/#/race/play?target=3&you=second&moves=1.3&replay=1';
const twice = (text) => encodeURIComponent(encodeURIComponent(text));

const CLEAR = {
  colons: `Pupil 1: ${A}\r\nPupil 2:${B}`,
  'tabs, name last': `${A}\tPupil 1\n${B}\tPupil 2\n`,
  'commas and quotes': `\ufeff"Pupil 1","${A}"\n${B},Pupil 2`,
  'a numbered list': `1. Pupil 1 - ${A}.\n2) Pupil 2 (${B})`,
  'names above': `Pupil 1\n${A}\n\nPupil 2:\n${B}`,
  'quoted and wrapped': `> Pupil 1 <${A.slice(0, 60)}\n> ${A.slice(60)}>\n> Pupil 2 ${B} <${B}>`,
  'a mail filter': `Pupil 1 https://filter.example/?url=${encodeURIComponent(A)}&data=1\nPupil 2 ${B}`,
  'a filter that encodes twice': `Pupil 1 https://filter.example/?u=${twice(A)}&d=1\nPupil 2 ${B.replace('#', '%2523')}`,
};

/** Each with the name of every link in it, which is empty where it must stay unclear. */
const DOUBTFUL = [
  [`From: Pupil 1 <pupil@school.example>\nSubject: games\n\n${A}\nHello: ${B}`, ['', '']],
  [`Pupil 1\t${A}\nPupil 2\t\n\t${B}`, ['Pupil 1', '']],
  [`${A}\nPupil 2\n${B}\nPupil 3\n${A}`, ['', '', '']],
  [`1\t${A}\tPupil 1\n7. b Pupil 1: ${B}\n7\t${B}`, ['', '', '']],
  [`[11/01/2027, 8:20:41 AM] Pupil 1: ${A}`, ['']],
  [`Pupil 1 ${A}; Pupil 2 ${B}`, ['', '']],
  [`Here is my game: ${A}\n7.b\tPupil 2\t${B}`, ['', '']],
];

test('a name is taken from beside a link only where the layout leaves no doubt', () => {
  for (const [kind, text] of Object.entries(CLEAR)) {
    expect(
      readPaste(text).map(({ name, link }) => [name, link]),
      kind,
    ).toEqual([
      ['Pupil 1', A],
      ['Pupil 2', B],
    ]);
  }
  for (const [text, names] of DOUBTFUL)
    expect(
      readPaste(text).flatMap(({ name, link }) => (link ? name : [])),
      text,
    ).toEqual(names);
});

test('a link is found among long runs with no spaces', () => {
  for (const piece of ['x', 'a.html', 'http://', '<', ' ', '-', 'a@']) {
    const entries = readPaste(`a${piece.repeat(1e5)}a #/queen\n\n${piece.repeat(1e5)}a`);
    expect(
      entries.flatMap(({ link }) => link ?? []),
      piece,
    ).toEqual(['#/queen']);
  }
});

test('slow marking shows a bar until the rows come, and never redraws the canvas', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/?sheet=results');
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
  await control(tablet, 'paste').fill(CLEAR.colons);
  await expect(page.locator('[data-pupil]')).toHaveCount(2);
  expect(await page.evaluate('shares')).toContain(0.5);
  await expect(control(tablet, 'progress')).toHaveCount(0);
  await tablet.settle();
  expect(await page.evaluate('drawn')).toBe(0);
});

test('a pupil hands in a game, and the teacher reads and replays it', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play?from=2-3&opponent=perfect&embed=1');
  await tablet.tap('hint');
  await tablet.play('1-2');
  await tablet.tap('undo');
  await tablet.play('2-2');
  await tablet.tap('hand-in');
  await control(tablet, 'name').fill('Pupil 1');
  await expect(control(tablet, 'summary')).toContainText('Hints: 1 · Undos: 1');
  await expectSound(page);
  const handedIn = await control(tablet, 'link').inputValue();
  expect(await scan(page.locator('.qr'))).toBe(handedIn);

  await openTab(tablet, 'results');
  const lines = [
    handedIn,
    `Pupil 2 ${A.replace('2-2', '9-9')}`,
    `Pupil <b>3</b> & co\t${B}`,
    'Pupil 4 was ill',
    `@Pupil 5 ${B}`,
    `@Pupil 5 ${B}`,
    '> Please play #/queen/play?from=5-9&moves=5-8.4-7',
    `[8:20] Pupil 6: ${B}`,
  ];
  await control(tablet, 'paste').fill(lines.join('\n'));
  const rows = control(tablet, 'table').locator('tbody tr');
  await expect(rows).toHaveCount(4);
  await expect(rows.first().locator('> *')).toHaveText([
    'Pupil 1',
    /queen.*Start: \(2, 3\).*Perfect/,
    'Lost',
    '1',
    '1',
    /Move 1 .*\(2, 2\).*\(1, 2\)/,
  ]);
  await expect(rows.nth(1)).toContainText(/Pupil <b>3<\/b> & co.*Won/);
  await expect(page.getByRole('alert').locator('p')).toHaveText([
    /^Line 2 \(Pupil 2\).*9/,
    /^Line 4 \(Pupil 4 was ill\)/,
    /^Line 8 .*Pupil 6.*unclear/,
  ]);
  await expect(control(tablet, 'remarks').locator('p')).toHaveText([
    /^Line 6.*counts once/,
    /^Line 7.*not counted/,
  ]);
  await rows.last().getByRole('textbox').fill('Pupil 6');
  await tablet.press('Enter');
  await expect(rows.last()).toHaveAttribute('data-pupil', 'Pupil 6');
  await expect(page.getByRole('dialog')).toContainText('no proof of who played');
  expect(await control(tablet, 'cells').inputValue()).toContain("\n'@Pupil 5\t");
  expect((await tablet.state()).game).toBeNull();

  const replay = await rows.first().locator('a').getAttribute('href');
  await tablet.visit(replay.slice(tablet.url.length));
  await expect(tablet.node('replay-note')).toHaveText('Replay · hints: 1 · undos: 1');
  await tablet.tap('review-open');
  await expect(page.locator('#mirror')).toContainText('threw away the win');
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
    await control(tablet, 'paste').fill([A, B, ...games, '#/triangle/play?handed=1', '#/chess'].join('\n'));
    await expect(control(tablet, 'table').locator('tbody tr')).toHaveCount(9);
    await expectSound(page);
  });
}
