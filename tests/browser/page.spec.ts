import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures';
import { countCallbacks } from './support/probes';
import { SITE } from './support/server';

const QUEEN = '#/queen/play?from=11-15';

test('a GL context that never comes back is replaced', async ({ tablet, page }) => {
  await tablet.visit(`${QUEEN}&opponent=human`);
  const before = await page.screenshot();
  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.locator('canvas')).toHaveCount(2);
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
  await tablet.tap(tablet.move('9-15'));
  expect((await tablet.state()).moves).toEqual(['9-15']);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('nothing runs while idle', async ({ tablet, page }) => {
    await countCallbacks(page);
    await tablet.visit(QUEEN);
    await tablet.tap(tablet.move('11-14'));
    await expect.poll(async () => (await tablet.state()).moves.length).toBe(2);
    const callsInASecond = async () => {
      const before = await page.evaluate(() => window.callbacks);
      await page.waitForTimeout(1000);
      return (await page.evaluate(() => window.callbacks)) - before;
    };
    expect(await page.evaluate(() => window.callbacks)).toBeGreaterThan(2);
    await expect.poll(callsInASecond).toBe(0);
    expect(await callsInASecond()).toBe(0);
  });
});

test.describe('on a dark screen with a fractional pixel ratio', () => {
  test.use({ deviceScaleFactor: 2.625, colorScheme: 'dark', viewport: { width: 390, height: 844 } });

  test('the canvas has a pixel for each of the device’s, and follows the theme', async ({ tablet, page }) => {
    await tablet.watch();
    await tablet.visit('#/queen/why');
    expect(await page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height])).toEqual([
      1024, 2216,
    ]);
    expect(await tablet.pixel({ x: 2, y: 2 })).toEqual([0x12, 0x18, 0x28]);
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(() => tablet.pixel({ x: 2, y: 2 })).toEqual([0xf7, 0xf3, 0xea]);
  });
});

test('a lost GL context comes back with the same picture', async ({ tablet, page }) => {
  await tablet.visit('#/coins/play?you=turner&seed=1');
  const before = await page.screenshot();
  await page.locator('canvas').evaluate(async (canvas) => {
    const control = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    const next = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    const [lost, restored] = [next('webglcontextlost'), next('webglcontextrestored')];
    control.loseContext();
    await lost;
    control.restoreContext();
    await restored;
  });
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
});

test('a picture of more than 65,536 vertices is drawn to its end', async ({ tablet, page }) => {
  await page.addInitScript(() => {
    const { bufferData } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.bufferData = function (target, bytes, usage) {
      if (target === this.ARRAY_BUFFER)
        window.vertices = Math.max(window.vertices ?? 0, bytes.byteLength / 20);
      return bufferData.call(this, target, bytes, usage);
    };
  });
  await tablet.visit('#/split/play?heaps=700-650-600&opponent=human');
  await tablet.settle();
  expect(await page.evaluate(() => window.vertices)).toBeGreaterThan(65_536);
  const { x, y } = await tablet.node('hint').boundingBox();
  expect(await tablet.pixel({ x: x + 8, y: y + 26 })).toEqual([0xff, 0xff, 0xff]);
});

test('the browser keeps its own keys', async ({ tablet, page }) => {
  await tablet.visit(QUEEN);
  await tablet.reach('stage');
  const isTaken = (init) =>
    page.evaluate(
      (key) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
        ),
      init,
    );
  expect(await isTaken({ key: 'ArrowLeft' })).toBe(true);
  const theirs = [
    { key: 'F5' },
    { key: 'Tab' },
    { key: 'l', code: 'KeyL', ctrlKey: true },
    { key: 'ArrowLeft', altKey: true },
  ];
  for (const key of theirs) expect(await isTaken(key), key.key).toBe(false);
});

test('the menu opens on its first button, and is named once', async ({ tablet, page }) => {
  await tablet.visit('#/queen/path?level=1');
  await tablet.reach('menu');
  await tablet.press('Enter');
  await expect(tablet.node('rules')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Menu' })).toHaveCount(1);
});

test('a loading state shows until the engine arrives', async ({ page, site }) => {
  const held = [];
  await page.route('**/*.wasm', (route) => held.push(route));
  await page.goto(site, { waitUntil: 'domcontentloaded' });
  await expect(page.getByText('Loading…')).toBeVisible();
  await page.unroute('**/*.wasm');
  for (const route of held) await route.continue().catch(() => undefined);
  await expect(page.getByText('Loading…')).toBeHidden();
});

const FAILURES = {
  WebAssembly: (page) => page.addInitScript(() => delete window.WebAssembly),
  WebGL: (page) =>
    page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    }),
  'could not be downloaded': (page) =>
    page.route('**/*.wasm', (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' })),
};
for (const [cause, breakIt] of Object.entries(FAILURES)) {
  test(`plain HTML says: ${cause}`, async ({ page, site }) => {
    await breakIt(page);
    await page.goto(site);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.evaluate(() => window.kavics.ready)).rejects.toThrow(cause);
  });
}

test('the single file plays from disk', async ({ tablet, page }) => {
  await page.goto(`${pathToFileURL(join(SITE, '../kavics.html'))}${QUEEN}&opponent=human&lang=hu`);
  await page.evaluate(() => window.kavics.ready);
  await tablet.tap(tablet.move('9-15'));
  await expect(tablet.node('status')).toContainText('Második jön');
});
