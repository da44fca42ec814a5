// Share, Hand in and the teacher's pages have addresses of their own.
import { expect, test } from './support/fixtures';
import { hostPortal } from './support/hosts';
import { control } from './teacher-support';

const GAME = '#/queen/play?from=11-15&opponent=human&seed=1';
const OVER = '#/queen/play?from=3-4&opponent=human&seed=1&moves=3-3.0-0';

const steps = (page) => page.evaluate(() => history.length);
const expectTab = (tablet, tab) =>
  expect(control(tablet, `tab/${tab}`)).toHaveAttribute('aria-selected', 'true');

async function expectClosed({ page }) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).not.toHaveURL(/sheet=/);
}

test('Back closes a sheet and Forward reopens it, and neither takes back a move', async ({
  tablet,
  page,
}) => {
  await tablet.visit(GAME);
  await tablet.tap('share');
  await expect(page).toHaveURL(/&sheet=share$/);
  // As the computer's reply may come while a sheet is open.
  await tablet.play('11-13');
  await page.goBack();
  await expectClosed(tablet);
  await expect(page).toHaveURL(/moves=11-13/);

  await tablet.play('10-13');
  await page.goForward();
  await expect(control(tablet, 'link')).toHaveValue(/moves=11-13\.10-13/);
  expect((await tablet.state()).moves).toEqual(['11-13', '10-13']);
});

test('closing a sheet takes its step away, however many tabs were seen', async ({ tablet, page }) => {
  await tablet.visit(GAME);
  await tablet.tap('home');
  for (const close of [() => control(tablet, 'close').tap(), () => tablet.press('Escape')]) {
    await tablet.node('teachers').press('Enter');
    await control(tablet, 'tab/worksheets').tap();
    await control(tablet, 'tab/results').tap();
    await expect(page).toHaveURL(/#\/\?sheet=results$/);
    await close();
    await expectClosed(tablet);
  }
  await page.goBack();
  await expect.poll(async () => (await tablet.state()).game).toBe('queen');
});

test('a sheet that is opened again at once stays open', async ({ tablet, page }) => {
  await tablet.visit(GAME);
  await tablet.tap('share');
  await control(tablet, 'close').evaluate(async (close) => {
    close.click();
    for (const id of ['menu', 'share']) document.querySelector(`[data-id="${id}"]`).click();
    await new Promise((resolve) => addEventListener('hashchange', resolve));
  });
  await expect(page).toHaveURL(/&sheet=share$/);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expectClosed(tablet);
  expect((await tablet.state()).game).toBe('queen');
});

test('a reload reopens the sheet on the same tab, and Back still closes it', async ({ tablet, page }) => {
  await tablet.visit(OVER);
  await tablet.tap('share');
  await expect(page).toHaveURL(/&sheet=hand_in$/);
  await control(tablet, 'tab/share').tap();
  await page.reload();
  await expectTab(tablet, 'share');
  await page.goBack();
  await expectClosed(tablet);
  expect((await tablet.state()).moves).toEqual(['3-3', '0-0']);
});

test('a link opens each of the teacher’s pages, and closing one stays in Kavics', async ({
  tablet,
  page,
}) => {
  for (const tab of ['guide', 'worksheets', 'results']) {
    await tablet.visit(`#/?sheet=${tab}&lang=hu`);
    await expectTab(tablet, tab);
  }
  await control(tablet, 'close').tap();
  await expectClosed(tablet);
  await expect(page).toHaveURL(`${tablet.url}#/?lang=hu`);

  await page.goto(`${tablet.url}#/?sheet=worksheets`);
  await expectTab(tablet, 'worksheets');
  await page.goBack();
  await expectClosed(tablet);
});

test('the sheet’s key is in no state, shared link or saved game', async ({ tablet, page }) => {
  await tablet.visit(GAME);
  const { link } = await tablet.play('11-13');
  // With nothing else in it, the link still resumes the saved game.
  await tablet.visit('#/queen/play?sheet=share');
  await expect(control(tablet, 'link')).toHaveValue(tablet.url + link);
  expect((await tablet.state()).link).toBe(link);
  await tablet.play('10-13');
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).toContain('10-13');
  expect(stored).not.toContain('sheet');
});

test('a sheet that is not on offer is refused, and the screen opens without it', async ({ tablet, page }) => {
  for (const link of [`${GAME}&sheet=hand_in`, `${GAME}&sheet=answers`, `${GAME}&embed=1&sheet=worksheets`]) {
    await tablet.visit(link);
    await expect(page.getByRole('alert')).toContainText('“sheet” cannot be opened here');
    await expectClosed(tablet);
    expect((await tablet.state()).game).toBe('queen');
  }
  await tablet.visit('#/queen/play?from=x&sheet=guide');
  await expect(page.getByRole('alert')).toContainText('from=x');
  await expectClosed(tablet);
});

test('an embed’s sheet adds no step to its host’s history', async ({ tablet, page }) => {
  const portal = await hostPortal(
    `<iframe src="${tablet.url}${OVER}&embed=1" width="900" height="700"></iframe>`,
  );
  await page.goto(portal.url);
  const frame = page.frameLocator('iframe');
  const before = await steps(page);
  await frame.locator('[data-id="hand-in"]').press('Enter');
  await expect(frame.getByRole('dialog')).toBeVisible();
  expect(await steps(page)).toBe(before);
  await frame.locator('[data-id="teacher/close"]').click();
  await expect(frame.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(portal.url);
  expect(await steps(page)).toBe(before);
  portal.stop();
});

test('Back closes the map, Rules and New game, and leaves the game once none is open', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/');
  await tablet.tap('home/queen');
  await tablet.open(GAME);
  await tablet.play('11-13');
  for (const [button, sheet] of [
    ['map', 'map-sheet'],
    ['rules', 'rules-sheet'],
    ['new-game', 'setup'],
  ]) {
    await tablet.tap(button);
    await expect(tablet.node(sheet)).toBeAttached();
    await page.goBack();
    await expect(tablet.node(sheet)).toHaveCount(0);
    await expect(page).toHaveURL(/moves=11-13/);
  }
  for (const id of ['map', 'map-sheet/close', 'menu', 'menu-sheet/close']) await tablet.tap(id);
  await tablet.play('10-13');
  await page.goBack();
  await expect.poll(async () => (await tablet.state()).game).toBe(null);
});
