import { readPaste } from '../../web/src/teacher/paste';
import { expect, test } from './support/fixtures';
import { control, expectSound, openTab } from './teacher-support';

const A = 'https://school.example/kavics/index.html#/queen/play?from=2-3&moves=2-2.0-0&hinted=2&replay=1';
const B = 'https://school.example/kavics/#/race/play?target=3&you=second&moves=1.3&replay=1';
const mail = (name, link) =>
  `From: ${name} <pupil@school.example>\nSent: Monday\nTo: Teacher <teacher@school.example>\nSubject: Game\n\nHello,\nMy link: ${link}\n\nSent from my tablet\n`;

const PASTES = {
  colons: `Pupil 1: ${A}\r\nPupil 2:${B}`,
  'tabs, name last': `${A}\tPupil 1\n${B}\tPupil 2\n`,
  'commas and quotes': `"Pupil 1","${A}"\n${B},Pupil 2`,
  'a numbered list': `1. Pupil 1 - ${A}.\n2) Pupil 2 (${B})`,
  'one line': `Pupil 1 ${A}; Pupil 2 ${B}`,
  'names above': `Pupil 1\n${A}\n\nPupil 2:\n${B}`,
  'names below': `${A}\nPupil 1\n${B}\nPupil 2`,
  'quoted and wrapped': `> Pupil 1 <${A.slice(0, 60)}\n> ${A.slice(60)}>\n> Pupil 2 ${B} <${B}>`,
  'a mail filter': `Pupil 1 https://filter.example/?url=${encodeURIComponent(A)}&data=1\nPupil 2 ${B}`,
  'whole mails': mail('Pupil 1', A) + mail('"Pupil 2"', B),
};

test('names and links are found however they were pasted', () => {
  for (const [kind, text] of Object.entries(PASTES)) {
    expect(
      readPaste(text).map(({ name, link }) => [name, link]),
      kind,
    ).toEqual([
      ['Pupil 1', A],
      ['Pupil 2', B],
    ]);
  }
  expect(readPaste(`Pupil 1 ${A}\nPupil 2 forgot\nPupil 3 ${B}`)[1]).toEqual({
    line: 2,
    name: 'Pupil 2 forgot',
  });
});

test('a long paste with no spaces is read at once', () => {
  const began = Date.now();
  for (const piece of ['x', 'a.html', 'http://', '<', ' ', '-', 'a@'])
    readPaste(`a${piece.repeat(1e5)}a #/queen\n${piece.repeat(1e5)}a`);
  expect(Date.now() - began).toBeLessThan(5000);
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

  await openTab(tablet, 'results');
  const lines = [
    handedIn,
    `Pupil 2 ${A.replace('2-2', '9-9')}`,
    `Pupil <b>3</b> & co\t${B}`,
    'Pupil 4 was ill',
    `@Pupil 5 ${B}`,
  ];
  await control(tablet, 'paste').fill(lines.join('\n'));
  const rows = control(tablet, 'table').locator('tbody tr');
  await expect(rows).toHaveCount(3);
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
  ]);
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
    await openTab(tablet, 'guide', language);
    await expectSound(page);
    await tablet.press('ArrowRight');
    await expect(control(tablet, 'sheet')).toBeVisible();
    await expectSound(page);
    await tablet.press('ArrowRight');
    const games = ['fibonacci', 'split', 'coins', 'triangle', 'trick', 'dobble'].map(
      (game) => `#/${game}/play`,
    );
    await control(tablet, 'paste').fill([A, B, ...games, '#/triangle/play?handed=1', '#/chess'].join('\n'));
    await expect(control(tablet, 'table').locator('tbody tr')).toHaveCount(9);
    await expectSound(page);
  });
}
