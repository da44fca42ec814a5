import { chromium } from '@playwright/test';
import { download } from './dobble/maker';
import { launchOptions } from './playwright.config';
import { expect, test } from './support/fixtures';
import { hostSite } from './support/hosts';
import { GAMES } from './support/server';

test.use({ serviceWorkers: 'allow' });

const readyNote = (page) => page.locator('[data-id="offline"]');

test('after one visit everything works with the server stopped and the browser restarted', async () => {
  const site = await hostSite();
  const launch = () =>
    chromium.launchPersistentContext(test.info().outputPath('profile'), {
      ...launchOptions,
      serviceWorkers: 'allow',
    });
  let browser = await launch();
  let page = await browser.newPage();
  await page.goto(site.url);
  await expect(readyNote(page)).toContainText('offline');
  const manifest = await page.evaluate(async () => (await fetch('app.webmanifest')).json());
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);
  await page.evaluate(() => window.kavics.open('#/race/play?target=40&opponent=human&moves=1'));
  await page.evaluate(() => window.kavics.play('2'));
  await browser.close();
  site.stop();

  browser = await launch();
  page = await browser.newPage();
  await page.goto(`${site.url}index.html?from=homescreen#/race/play`);
  await page.evaluate(() => window.kavics.ready);
  expect(await page.evaluate(() => window.kavics.state().moves)).toEqual(['1', '2']);
  for (const game of GAMES) {
    const state = await page.evaluate((link) => window.kavics.open(link), `#/${game}/play?lang=hu`);
    expect(state.game).toBe(game);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
  await page.evaluate(() => window.kavics.open('#/dobble/make?symbols=12&cards=3&lang=id'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await download(page, 'dobble/pdf')).toString('latin1')).toMatch(/^%PDF.*%%EOF\s*$/s);
  await page.locator('[data-id="share"]').dispatchEvent('click');
  await expect(page.getByRole('dialog')).toBeVisible();
  await browser.close();
});

test('an update waits for the game to be closed, and a broken one is not taken', async ({ context }) => {
  let release = 'first';
  const edit = (file, bytes) => {
    if (release === 'broken' && file.endsWith('.wasm')) return bytes.subarray(0, 1000);
    return file === 'worker.js' ? `${bytes}`.replace(/"[\w+/]{12}"/, `"${release}"`) : bytes;
  };
  const site = await hostSite({ edit });
  let page = await context.newPage();
  await page.goto(site.url);
  await expect(readyNote(page)).toBeAttached();
  await page.evaluate(() => caches.open('another app'));
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) =>
        installing.addEventListener('statechange', () => resolve(installing.state)),
      );
    });
  const cacheNames = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').pop()).sort());

  release = 'broken';
  expect(await update()).toBe('redundant');
  await page.reload();
  expect((await page.evaluate(() => window.kavics.open('#/coins/play?n=3'))).game).toBe('coins');

  release = 'second';
  expect(await update()).toBe('installed');
  expect(await cacheNames()).toContain('first');
  expect((await page.evaluate(() => window.kavics.play('111'))).moves).toEqual(['111']);

  await page.close();
  page = await context.newPage();
  // The same origin, but outside the worker's scope, so that the old version has no page left.
  await page.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body: '.' }));
  await page.goto(site.url.replace('kavics/', 'elsewhere'));
  await expect.poll(cacheNames).toEqual(['app', 'second']);
  site.stop();
});
