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
  expect((await page.evaluate(() => window.kavics.open('#/today'))).task.solved).toBe(false);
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

  await page.goto(`${site.url}read/index.html`);
  await page.locator('a[href="trick.hu.html"]').click();
  await expect(page.frameLocator('#figure-audience iframe').locator('[data-id="stage"]')).toBeAttached();
  expect(await page.locator('#figure-clock img').evaluate((image) => image.decode())).toBeUndefined();
  await browser.close();
});

const cacheNames = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').pop()).sort());
const deleteCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const open = (page, link) => page.evaluate((to) => window.kavics.open(to), link);
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** The site, whose files are all missing while `host.isDown`, and whose version is `host.release`. */
async function hostReleases() {
  const host = { release: 'first', isDown: false };
  const edit = (file, bytes) => {
    if (host.isDown) throw new Error('Down');
    if (host.release === 'broken' && file.endsWith('.wasm')) return bytes.subarray(0, 1000);
    if (file !== 'worker.js') return bytes;
    const worker = `${bytes}`.replace(/"[\w+/]{12}"/, `"${host.release}"`);
    // The third release has other code for the coins, so their old file is not among its own.
    return host.release === 'third' ? worker.replace(/\["engine-coins\.[^\]]+],/, '') : worker;
  };
  return Object.assign(host, await hostSite({ edit }));
}

/** Every file that the page can ask for: each module, script, picture pack and language. */
function expectAllToBeStored(page) {
  const missing = page.evaluate(async () => {
    const { files } = JSON.parse(document.getElementById('manifest').textContent);
    const wanted = ['./', ...Object.values(files)];
    const found = await Promise.all(wanted.map((file) => caches.match(file)));
    return wanted.filter((_, index) => !found[index]);
  });
  return expect(missing).resolves.toEqual([]);
}

test('a copy that has been deleted is not called ready, and is stored again', async ({ page }) => {
  const site = await hostReleases();
  await page.goto(site.url);
  await expect(readyNote(page)).toBeAttached();
  await expectAllToBeStored(page);

  await open(page, '#/queen/play');
  site.isDown = true;
  await deleteCaches(page);
  await open(page, '#/');
  await expect(readyNote(page)).not.toBeAttached();

  site.isDown = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(readyNote(page)).toBeAttached();
  await expectAllToBeStored(page);

  await deleteCaches(page);
  await page.reload();
  await expect(readyNote(page)).toBeAttached();
  site.stop();
  await page.reload();
  expect((await open(page, '#/coins/why?lang=id')).game).toBe('coins');
});

test('a portal’s own worker round the site is not taken for its copy', async ({ page }) => {
  const site = await hostReleases();
  await page
    .context()
    .route('**/portal.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'onactivate = () => clients.claim()' }),
    );
  await page.route('**/portal', (route) => route.fulfill({ contentType: 'text/html', body: '.' }));
  await page.goto(new URL('/portal', site.url).href);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/portal.js');
    await navigator.serviceWorker.ready;
  });

  await page.context().route('**/icon-512.png', (route) => route.abort());
  const failed = page.context().waitForEvent('requestfailed');
  await page.goto(site.url);
  await failed;
  await open(page, '#/');
  await expect(readyNote(page)).not.toBeAttached();

  await page.context().unroute('**/icon-512.png');
  await page.reload();
  await expect(readyNote(page)).toBeAttached();
  await expectAllToBeStored(page);
  site.stop();
});

test('an update is offered at home and taken on a tap, and a broken one is not', async ({
  page,
  context,
}) => {
  const site = await hostReleases();
  const offer = (tab) => tab.locator('[data-id="update"]');
  await page.goto(site.url);
  await expect(readyNote(page)).toBeAttached();
  await page.evaluate(() => caches.open('another app'));

  site.release = 'broken';
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) =>
      installing.addEventListener('statechange', () => resolve(installing.state)),
    );
  });
  expect(outcome).toBe('redundant');
  await expect(offer(page)).not.toBeAttached();

  site.release = 'first';
  const other = await context.newPage();
  await other.goto(`${site.url}#/queen/play?from=5-9&opponent=human`);
  await other.evaluate(() => window.kavics.play('5-8'));
  site.release = 'third';
  await comeBack(page);
  await expect(offer(page)).toBeAttached();

  await other.evaluate(() => {
    window.wishes = [];
    ServiceWorker.prototype.postMessage = (wish) => window.wishes.push(wish);
  });
  site.isDown = true;
  await Promise.all([page.waitForEvent('load'), offer(page).dispatchEvent('click')]);
  await expect(readyNote(page)).toBeAttached();
  expect((await open(page, '#/queen/play')).moves).toEqual(['5-8']);

  // The other tab was not interrupted, and still gets the modules of its own version.
  expect((await other.evaluate(() => window.kavics.play('5-7'))).moves).toEqual(['5-8', '5-7']);
  expect((await open(other, '#/coins/play')).game).toBe('coins');
  await open(other, '#/');
  await expect(offer(other)).toBeAttached();
  expect(await other.evaluate('wishes'), 'an old page must not make the new worker tidy up').toEqual([]);
  await other.close();
  await open(page, '#/');
  await expect.poll(() => comeBack(page).then(() => cacheNames(page))).toEqual(['app', 'third']);
  site.stop();
});
