import { expect, test } from './support/fixtures';

test('the page API exists by DOMContentLoaded and waits for the reply', async ({ tablet, page }) => {
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      window.early = window.kavics?.open('#/queen/play?from=2-5&opponent=perfect&you=second');
    }),
  );
  await tablet.visit();
  expect(await page.evaluate(() => window.early)).toMatchObject({
    game: 'queen',
    view: 'play',
    moves: ['2-1'],
  });
  const end = await tablet.play('1-1');
  expect(end).toMatchObject({ moves: ['2-1', '1-1', '0-0'], over: true, winner: 'first' });
  expect(await tablet.open(end.link)).toEqual(end);
});

test('a bad link or move is refused by name, as text, and changes nothing', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play?from=5-9&moves=5-8.5-7');
  const before = await tablet.state();
  await expect(tablet.play('1-1')).rejects.toThrow('1-1');
  await expect(tablet.open('#/queen/play?from=120-3')).rejects.toThrow('99');
  await page.evaluate(() => {
    location.hash = '#/queen/play?opponent=<b>Me</b>';
  });
  await expect(page.getByRole('alert')).toContainText('opponent=<b>Me</b>');
  expect(await tablet.state()).toEqual(before);
  expect(page.url()).toContain(before.link);
});

test('a bad link on arrival is explained in its own language', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play?from=nope&lang=hu');
  await expect(page.getByRole('alert')).toContainText('A linkben ez áll: from=nope');
  await expect(tablet.node('home/queen')).toBeAttached();
});

test('a reload keeps the game, and Back leaves the screen', async ({ tablet, page }) => {
  await tablet.visit('?utm_source=mail');
  await tablet.tap('home/queen');
  await tablet.play(await page.locator('[data-move]').first().getAttribute('data-move'));
  const before = await tablet.state();
  await page.reload();
  await page.evaluate(() => window.kavics.ready);
  expect(await tablet.state()).toEqual(before);
  await page.goBack();
  await expect(tablet.node('home/queen')).toBeAttached();
});

test('the language follows the browser and can change in mid-game', async ({ tablet, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['de-AT', 'hu-HU'] }),
  );
  await tablet.visit('#/queen/play?from=5-9&moves=5-8.5-7');
  await expect(tablet.node('status')).toContainText('Te jössz');
  await tablet.tap('language');
  await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  await tablet.tap('language');
  await tablet.tap('menu-sheet/close');
  await expect(tablet.node('status')).toContainText('Your turn');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await tablet.state()).moves).toEqual(['5-8', '5-7']);
});
