import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expect, test } from './support/fixtures';
import { hostPortal } from './support/hosts';
import { SITE, serve } from './support/server';
import { control, expectSound, scan } from './teacher-support';

const QUEEN = '#/queen/play?from=11-15&opponent=fair&you=first&seed=3';

test('the link, the QR code and the embed code all carry the position and the choices', async ({
  tablet,
  page,
}) => {
  await tablet.visit(`?session=private${QUEEN}`);
  const { moves } = await tablet.play('9-15');
  await tablet.tap('share');
  for (const [key, value] of Object.entries({ opponent: 'perfect', lang: 'hu', hints: 'off' })) {
    await control(tablet, key).selectOption(value);
  }
  const link = `${QUEEN.replace('fair', 'perfect')}&moves=${moves.join('.')}&lang=hu&hints=off`;
  await expect(control(tablet, 'link')).toHaveValue(tablet.url + link);
  for (const id of ['more', 'embed']) await control(tablet, id).tap();
  await expectSound(page);
  expect(await control(tablet, 'element').inputValue()).toBe(
    `<script src="${tablet.url}embed.js"></script><kavics-game link="${link.replaceAll('&', '&amp;')}"></kavics-game>`,
  );
  const frame = await control(tablet, 'iframe').inputValue();

  await control(tablet, 'qr/enlarge').tap();
  const code = page.locator('.projector .qr');
  expect((await code.boundingBox()).height).toBe(768);
  expect(await scan(code)).toBe(tablet.url + link);

  const portal = await serve((_, response) => response.setHeader('content-type', 'text/html').end(frame));
  await page.goto(portal.url);
  const game = page.frameLocator('iframe');
  await expect(game.locator('[data-id="title"]')).toHaveText('Sarokba a vezért!');
  await expect(game.locator('[data-id="share"], [data-id="hint"], [data-id="home"]')).toHaveCount(0);
  await game.locator('[data-id="menu"]').dispatchEvent('click');
  await expect(game.locator('[data-id="rules"]')).toBeAttached();
  await expect(game.locator('[data-id="share"]')).toHaveCount(0);
  expect(await page.frames()[1].evaluate(() => window.kavics.state().moves)).toEqual(moves);
  portal.stop();
});

for (const kind of ['iframe', 'element']) {
  test(`the ${kind} code, pasted into another site, plays on from the position`, async ({ tablet, page }) => {
    await tablet.visit('#/queen/play?from=5-9&opponent=human&seed=3');
    await tablet.play('5-5');
    await tablet.tap('share');
    for (const id of ['more', 'embed']) await control(tablet, id).tap();
    const portal = await hostPortal(await control(tablet, kind).inputValue());
    await page.goto(portal.url);
    const game = page.frameLocator('iframe');
    await expect(game.locator('[data-move="0-0"]')).toBeAttached();
    const state = () => game.locator('body').evaluate(() => window.kavics.ready.then(window.kavics.state));
    expect(await state()).toMatchObject({ moves: ['5-5'], over: false });
    await tablet.tap(game.locator('[data-move="0-0"]'));
    await expect.poll(state).toMatchObject({ moves: ['5-5', '0-0'], winner: 'second' });
    portal.stop();
  });
}

test('the sheet keeps the keys and the focus, and Escape gives them back', async ({ tablet, page }) => {
  await tablet.visit('#/dobble/play?symbols=3&players=2&seed=4&ready=1');
  await tablet.reach('share');
  await tablet.press('Enter');
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.evaluate(() => addEventListener('keydown', () => document.body.setAttribute('data-heard', '')));
  for (const key of [...Array(12).fill('Tab'), 's', ...Array(12).fill('Shift+Tab')]) {
    await tablet.press(key);
    await expect(page.locator('.teacher :focus')).toHaveCount(1);
  }
  await tablet.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('[data-heard]')).toHaveCount(0);
  expect(await tablet.focused()).toBe('menu');
});

test('a role that does not fit the moves is explained, and works from the start', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/coins/play?opponent=perfect&moves=0101.0011');
  await tablet.tap('share');
  await control(tablet, 'you').selectOption('turner');
  await expect(page.getByRole('alert')).toContainText('0011');
  await control(tablet, 'from').selectOption('start');
  await expect(control(tablet, 'link')).toHaveValue(/you=turner&seed=\d+&start=[01]{4}$/);
});

test('copying works, and leaves the text selected where it is refused', async ({ tablet, page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  await tablet.visit(QUEEN);
  await tablet.tap('share');
  await control(tablet, 'link/copy').tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(tablet.url + QUEEN);
  await page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await control(tablet, 'link/copy').tap();
  await expect(page.getByRole('alert')).toContainText('Ctrl+C');
  expect(await page.evaluate(() => getSelection().toString())).toBe(tablet.url + QUEEN);
});

test('a link too long for a QR code is still there to copy', async ({ tablet }) => {
  const moves = Array.from({ length: 900 }, (_, index) => index + 1).join('.');
  await tablet.visit(`#/race/play?target=5000&opponent=human&moves=${moves}`);
  await tablet.tap('share');
  await expect(control(tablet, 'qr/note')).toContainText('at most 2953');
  expect(await control(tablet, 'link').inputValue()).toContain(moves);
});

test('the single file says that its links stay on the device', async ({ tablet, page }) => {
  tablet.url = pathToFileURL(join(SITE, '../kavics.html')).href;
  await tablet.visit(QUEEN);
  await tablet.tap('share');
  await expect(control(tablet, 'qr/note')).toContainText('only on this device');
  await expect(page.getByRole('dialog')).toHaveCSS('position', 'fixed');
});

for (const hasAdoptedSheets of [true, false]) {
  test(`the sheet is styled under a strict CSP, ${hasAdoptedSheets ? 'with' : 'without'} adopted sheets`, async ({
    tablet,
    page,
  }) => {
    const files = sirv(SITE, { dev: true });
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
    const server = await serve((request, response) =>
      files(request, response.setHeader('content-security-policy', policy)),
    );
    if (!hasAdoptedSheets) await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
    const refusals = [];
    page.on('console', (message) => /Content Security/.test(message.text()) && refusals.push(message.text()));
    tablet.url = server.url;
    await tablet.visit(QUEEN);
    await tablet.tap('share');
    await expect(page.getByRole('dialog')).toHaveCSS('position', 'fixed');
    expect(refusals).toEqual([]);
    server.stop();
  });
}

test('a script that cannot be fetched is reported, and tried again', async ({ tablet, page }) => {
  await tablet.visit(QUEEN);
  await page.route('**/part-teacher*', (route) => route.abort(), { times: 1 });
  await tablet.tap('share');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await tablet.tap('share');
  await expect(page.getByRole('dialog')).toBeVisible();
});
