import { expect, test } from './support/fixtures';

test('a law is written by touch, refuted, and played out', async ({ tablet }) => {
  await tablet.visit('#/split/explore?tool=guess');
  expect((await tablet.state()).guess).toBeNull();
  for (const key of ['n', 'mod', '3', 'equal', '1']) await tablet.tap(`guess/key/${key}`);
  await expect(tablet.node('guess')).toHaveValue('n mod 3 = 1');
  await tablet.tap('guess/check');
  await expect(tablet.node('explore/remark')).toContainText('first fails at 2');
  expect((await tablet.state()).guess).toEqual({ checked: 2000, counter: [2] });
  await tablet.tap('guess/next');
  await tablet.tap('guess/play');
  await expect.poll(async () => (await tablet.state()).moves).toEqual(['13-5']);
});

test('a law is typed, and a mistake in it is pointed at', async ({ tablet, page }) => {
  await tablet.visit('#/queen/explore?tool=guess&piece=rook');
  await tablet.node('guess').fill('x xor = 0');
  await tablet.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Character 7: x xor ▶= 0');
  await tablet.node('guess').fill('X XOR y = 0');
  await tablet.press('Enter');
  await expect(tablet.node('explore/remark')).toContainText('That is not a proof');
  await tablet.tap('guess/clear');
  await expect(tablet.node('guess')).toHaveValue('');
});

test('the end of a long law stays in sight while the keypad adds to it', async ({ tablet }) => {
  await tablet.visit(`#/nim/explore?tool=guess&typed=${'n=1 or '.repeat(20)}`);
  await tablet.tap('guess/key/n');
  await expect(tablet.node('guess')).toHaveValue(/or n$/);
  const hidden = await tablet
    .node('guess')
    .evaluate((field) => field.scrollWidth - field.scrollLeft - field.clientWidth);
  expect(hidden).toBeLessThan(2);
});

test('the page API waits for the check, whichever way a link writes its spaces', async ({ tablet }) => {
  await tablet.visit();
  const guess = 'y = floor(x * phi) + 1';
  for (const query of [new URLSearchParams({ guess }), `guess=${encodeURIComponent(guess)}`]) {
    const state = await tablet.open(`#/queen/explore?tool=guess&${query}`);
    expect(state.guess).toEqual({ checked: 130815, counter: [0, 1] });
  }
});

test('the open questions load by themselves, and lead to the games', async ({ tablet }) => {
  await tablet.visit('#/questions');
  await expect(tablet.node('questions/grundy/title')).toHaveText('Grundy’s game');
  await tablet.tap('questions/dobble/try');
  await expect(tablet.node('card/12')).toBeAttached();
});

test('the keypad writes at the caret, key after key', async ({ tablet, page }) => {
  await tablet.visit('#/split/explore?tool=guess');
  await tablet.node('guess').fill('n mod 3 = 1');
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowLeft');
  for (const key of ['erase', '1', '2']) await tablet.tap(`guess/key/${key}`);
  await expect(tablet.node('guess')).toHaveValue('n mod 12 = 1');
  await tablet.node('guess').press('End');
  await tablet.tap('guess/key/0');
  await expect(tablet.node('guess')).toHaveValue('n mod 12 = 10');
});
