import { chromium } from '@playwright/test';
import { launchOptions } from './playwright.config';
import { expect, test } from './support/fixtures';
import { hostPortal, hostSite, openPortal } from './support/hosts';
import { Tablet } from './support/tablet';

const GOLD = [0xe3, 0xa7, 0x2b];
const inside = (page, selector, id) => page.frameLocator(selector).locator(`[data-id="${id}"]`);

async function cornerColour(tablet, frame) {
  const box = await inside(tablet.page, frame, 'queen/0-0').boundingBox();
  return tablet.pixel({ x: box.x + box.width / 2, y: box.y + box.height * 0.92 });
}

test('a portal keeps score, and starts a collapsed game when it is opened', async ({
  tablet,
  page,
  site,
}) => {
  await openPortal(page, site);
  const call = (method, argument) =>
    page.locator('#queen').evaluate((game, [m, a]) => game[m](a), [method, argument]);
  await call('open', '#/queen/play?from=2-5&opponent=perfect');
  await expect(call('play', '9-9')).rejects.toThrow('9-9');
  expect((await call('play', '2-1')).moves).toHaveLength(2);
  await tablet.tap(inside(page, '#queen iframe', 'queen/0-0'));
  await expect(page.locator('#score')).toHaveText('Moves: 3. Wins: 1.');
  await expect(inside(page, '#queen iframe', 'home')).not.toBeAttached();

  await expect(page.locator('#coins iframe')).not.toBeAttached();
  await page.locator('summary').click();
  await page.locator('#coins').scrollIntoViewIfNeeded();
  await expect(inside(page, '#coins iframe', 'flip')).toBeAttached();

  await page.locator('#coins button').click();
  await expect.poll(async () => (await page.locator('#coins iframe').boundingBox()).width).toBe(1024);
});

test('the host keeps its focus and its scrolling, and Tab enters and leaves', async ({
  tablet,
  page,
  site,
}) => {
  await openPortal(page, site);
  await page.locator('#class').focus();
  await page.locator('#queen').evaluate((game) => game.play('11-14'));
  await expect(page.locator('#class')).toBeFocused();
  await tablet.press('Tab');
  await expect(page.frameLocator('#queen iframe').locator(':focus')).toBeAttached();
  await tablet.press('Shift+Tab');
  await expect(page.locator('#class')).toBeFocused();

  const status = await tablet.centre(inside(page, '#queen iframe', 'status'));
  await page.mouse.move(status.x, status.y);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  await tablet.drag({ x: status.x, y: status.y - 40 }, { x: status.x, y: status.y - 160 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(60);
});

test('an embed with a bad link shows why, and no way to the other games', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play?from=500-1&embed=1');
  await expect(page.getByRole('alert')).toContainText('500-1');
  await expect(page.getByRole('button')).toHaveCount(0);
  expect((await tablet.open('#/queen/play?from=5-1&embed=1')).game).toBe('queen');
  await expect(tablet.move('0-1')).toBeAttached();
});

test('only the embedding window is obeyed', async ({ page, site }) => {
  const portal = await hostPortal(
    `<iframe id="game" src="${site}#/queen/play?opponent=human&embed=1"></iframe><iframe name="other" srcdoc="."></iframe>`,
  );
  await page.goto(portal.url);
  await expect(inside(page, '#game', 'status')).toBeAttached();
  const call = (id, argument) => ({ kavics: 'call', id, method: 'play', argument });
  await page
    .frame('other')
    .evaluate((message) => parent.frames[0].postMessage(message, '*'), call(1, '11-0'));
  const answer = await page.evaluate(
    (message) =>
      new Promise((resolve) => {
        addEventListener('message', ({ data }) => 'id' in data && resolve(data));
        frames[0].postMessage(message, '*');
      }),
    call(2, '9-15'),
  );
  expect(answer).toMatchObject({ kavics: 'result', id: 2, state: { moves: ['9-15'] } });
  portal.stop();
});

const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";
const AWKWARD = {
  'a sandbox, with CORS': [{ headers: { 'access-control-allow-origin': '*' } }, 'sandbox="allow-scripts"'],
  'a sandbox, without CORS': [{}, 'sandbox="allow-scripts"'],
  'a strict CSP and the wrong type for wasm': [
    { headers: { 'content-security-policy': CSP }, types: { '.wasm': 'text/plain' } },
    '',
  ],
};
for (const [name, [hosting, attributes]] of Object.entries(AWKWARD)) {
  test(`it plays across origins, from a subfolder, under ${name}`, async ({ tablet, page }) => {
    const site = await hostSite(hosting);
    const link = `${site.url}index.html#/queen/play?from=7-7&opponent=human&embed=1`;
    const portal = await hostPortal(`<iframe width="640" height="480" ${attributes} src="${link}"></iframe>`);
    await tablet.watch();
    await page.goto(portal.url);
    await expect.poll(() => cornerColour(tablet, 'iframe')).toEqual(GOLD);
    await tablet.tap(inside(page, 'iframe', 'queen/0-0'));
    await expect(inside(page, 'iframe', 'status')).toContainText('First wins');

    await page.evaluate(() =>
      frames[0].postMessage({ kavics: 'call', method: 'open', argument: '#/dobble/play?seed=1' }, '*'),
    );
    await expect(page.frameLocator('iframe').locator('[data-move]').first()).toBeAttached();
    for (const server of [site, portal]) server.stop();
  });
}

test('twelve games in view all play, with only eight GL contexts', async ({ site }) => {
  test.slow();
  const games = Array.from({ length: 12 }, (_, index) => index);
  const frame = (index) =>
    `<iframe id="g${index}" width="480" height="360" src="${site}#/queen/play?from=7-7&opponent=human&embed=1"></iframe>`;
  const portal = await hostPortal(games.map(frame).join(''));
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, '--max-active-webgl-contexts=8'],
  });
  const context = await browser.newContext({
    viewport: { width: 2000, height: 1150 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  const tablet = new Tablet(page, await context.newCDPSession(page), site);
  const evictions = [];
  page.on('console', (message) => /Too many active/.test(message.text()) && evictions.push(message));
  await page.goto(portal.url);

  const moveOf = (index) => `${1 + (index % 6)}-${1 + (index % 6)}`;
  for (const index of games) await tablet.tap(inside(page, `#g${index}`, `queen/${moveOf(index)}`));
  for (const index of games) {
    await expect(inside(page, `#g${index}`, 'queen/handle')).toHaveAttribute(
      'aria-label',
      new RegExp(`\\(${1 + (index % 6)},`),
    );
    await expect.poll(() => cornerColour(tablet, `#g${index}`)).toEqual(GOLD);
  }
  expect(evictions.length).toBeGreaterThan(0);
  await browser.close();
  portal.stop();
});
