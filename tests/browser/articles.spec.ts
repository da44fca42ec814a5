// The articles and the catalogue, as the site's build makes them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { hostPortal } from './support/hosts';
import { GAMES, SITE } from './support/server';

const ARTICLES = ['games', 'trick', 'dobble'];
const LANGUAGES = ['en', 'hu', 'id'];

const read = (file) => readFileSync(join(SITE, 'read', file), 'utf8');
const valuesOf = (pattern, markup) =>
  [...markup.matchAll(pattern)].map(([, text]) => text.replaceAll('&amp;', '&'));
const linksIn = (markup) => valuesOf(/ (?:link|href)="[^"#]*(#\/\w[^"]*)"/g, markup);
const inside = (page, figure, id) => page.frameLocator(`${figure} iframe`).locator(`[data-id="${id}"]`);

/** In the page. A figure passes over a setting that does not fit, and its own link then lacks that. */
async function faultsOf(links) {
  const settings = (link) => new URLSearchParams(link.split('?')[1]).get('set')?.split('_') ?? [];
  const faults = [];
  for (const link of links) {
    const state = await window.kavics
      .open(link)
      .catch((error) => void faults.push(`${link}: ${error.message}`));
    if (!state) continue;
    const lost = settings(link).filter((setting) => !settings(state.link).includes(setting));
    if (lost.length > 0) faults.push(`${link} became ${state.link}`);
    const [key] = /\{[a-z][\w.]*\}/.exec(document.getElementById('mirror').innerHTML) ?? [];
    if (key) faults.push(`${link} shows ${key}`);
  }
  return faults;
}

test('every figure and every link of every article opens as it was set', async ({ tablet, page }) => {
  const links = new Set();
  for (const article of ARTICLES) {
    const [english, ...others] = LANGUAGES.map((language) =>
      linksIn(read(`${article}.${language}.html`)).map((link) => link.replace(/[?&]lang=\w+/, '')),
    );
    for (const other of others) expect(other).toEqual(english);
    for (const link of english) links.add(link);
  }
  expect(links.size).toBeGreaterThan(150);
  await page.setViewportSize({ width: 640, height: 420 });
  await tablet.visit('#/queen/play?figure=1');
  expect(await page.evaluate(faultsOf, [...links])).toEqual([]);
});

test('every other address in those pages leads to a file, and to a place in it', () => {
  const names = [...ARTICLES, 'figures'];
  for (const file of [
    'index.html',
    ...names.flatMap((name) => LANGUAGES.map((code) => `${name}.${code}.html`)),
  ]) {
    const markup = read(file);
    const figures = valuesOf(/ data-kavics="([^"]*)"/g, markup).map((id) => `#${id}`);
    const leadsNowhere = (address) => {
      const [name, place = '/'] = address.split('#');
      if (!existsSync(join(SITE, 'read', name || file))) return true;
      return !place.startsWith('/') && !(name ? read(name) : markup).includes(` id="${place}"`);
    };
    const addresses = [...valuesOf(/ (?:href|src)="([^"]*)"/g, markup), ...figures];
    expect(addresses.filter(leadsNowhere), file).toEqual([]);
  }
});

test('the articles add no more than 340 KB gzipped to the offline copy', () => {
  const stored = valuesOf(/"(read\/[^"]*)"/g, readFileSync(join(SITE, 'worker.js'), 'utf8'));
  const sizes = stored.map((file) => gzipSync(readFileSync(join(SITE, file)), { level: 9 }).length);
  expect(stored).toContain('read/games.hu.html');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(340_000);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an article has its text, its formulas and its pictures', async ({ page, site }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(`${site}read/games.hu.html`);
    await expect(page.getByRole('heading', { name: 'Sarokba a vezért!' })).toBeVisible();
    await expect(page.locator('math msqrt').first()).toBeVisible();
    const widths = await page
      .locator('figure img')
      .evaluateAll((all) => all.map((image) => image.naturalWidth));
    expect(widths.length).toBeGreaterThan(30);
    expect(Math.min(...widths)).toBeGreaterThan(300);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect(page.getByText('Az ábrák élnek')).toBeHidden();
  });
});

test('paper has neither the words nor the buttons that work only on a screen', async ({ page, site }) => {
  await page.goto(`${site}read/games.en.html`);
  const prompt = page.getByText('Tap the nearest square');
  await expect(prompt).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(prompt).toBeHidden();
  expect(read('posters/sieve.svg')).toContain('>5</text>');
  expect(read('posters/sieve.svg')).not.toContain('Show the next');
  await expect(page.locator('#figure-sieve img')).toHaveAttribute('alt', /\(3, 5\) and its mirror image/);
});

test('on a phone a figure has room for all its controls, and keeps its height', async ({ page, site }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [article, name, last] of [
    ['games', 'guess', 'guess/next'],
    ['trick', 'large-deck', 'trick/number-5/more'],
    ['dobble', 'build', 'clear'],
  ]) {
    await page.goto(`${site}read/${article}.hu.html`);
    const figure = page.locator(`#figure-${name}`);
    const { height } = await figure.boundingBox();
    await figure.evaluate((element) => element.ready);
    await expect(inside(page, `#figure-${name}`, last)).toBeAttached({ timeout: 60_000 });
    const overhang = await inside(page, `#figure-${name}`, 'explore').evaluate((panel) => {
      const bottom = (element) => element.getBoundingClientRect().bottom;
      return Math.max(...[...panel.querySelectorAll('[data-id]')].map(bottom)) - bottom(panel);
    });
    expect(overhang, name).toBeLessThanOrEqual(0);
    expect((await figure.boundingBox()).height).toBe(height);
  }
});

test('the proof for 13 answers as the text does, clear of its scroll bar', async ({ tablet, page }) => {
  await page.setViewportSize({ width: 640, height: 420 });
  await tablet.visit('#/split/why?step=3&part=5&figure=1');
  for (const answer of [/5 → 1 \+ 4\D+8 → 1 \+ 7/, /5 → 2 \+ 3\D+8 → 2 \+ 6/]) {
    await expect(tablet.node('proof/1')).toHaveText(answer);
    expect(read('games.en.html').replaceAll('\u00a0', ' ')).toMatch(answer);
  }
  const [block, scroller] = await Promise.all(
    ['proof/1', 'stage'].map((id) => tablet.node(id).boundingBox()),
  );
  expect(block.x + block.width).toBeLessThanOrEqual(scroller.x + scroller.width - 7);
});

test('each Why leads to its section', async ({ tablet, page }) => {
  const articles = JSON.parse(/"articles":(\{.*?\})/.exec(read('../index.html'))[1]);
  expect(Object.keys(articles).sort()).toEqual([...GAMES].sort());
  await tablet.visit('#/nim/why?lang=hu');
  await tablet.node('why/article').dispatchEvent('click');
  await expect(page).toHaveURL(/read\/games\.hu\.html#nim$/);
  await expect(page.getByRole('heading', { name: 'A nim', exact: true })).toBeInViewport();
});

test('a section that is copied works in the page of another site', async ({ page, site }) => {
  await page.goto(`${site}read/trick.hu.html`);
  let code = '<meta charset="utf-8">';
  for (const section of ['clock', 'order']) {
    const box = page.locator(`section:has(#${section}) details`);
    await box.locator('summary').click();
    await expect(box.locator('textarea')).toHaveValue(/embed\.js/);
    code += await box.locator('textarea').inputValue();
  }
  const portal = await hostPortal(code);
  await page.goto(portal.url);
  await page.getByRole('link', { name: 'Az ásztól a hetesig' }).click();
  await expect(inside(page, '#figure-clock', 'why/text/remark')).toContainText(/6 és 7 lépés/);
  expect(page.url()).toBe(portal.url);
  await page.locator('#figure-clock img').evaluate((image) => image.decode());
  await expect(page.locator('td').first()).toHaveCSS('padding-right', '11.2px');
  portal.stop();
});

test('portal.html leads to the catalogue, whose example counts only the game that was set', async ({
  page,
  site,
}) => {
  await page.goto(`${site}portal.html`);
  await page.waitForURL('**/read/figures.en.html');
  for (const game of GAMES) expect(await page.locator(`#${game} + ul img`).count()).toBeGreaterThan(5);
  await expect(page.locator('textarea').first()).toHaveValue(new RegExp(`^<script src="${site}embed.js">`));
  expect((await page.locator('textarea').allTextContents()).join()).not.toContain('portal.example');

  const endings = await page.locator('#queen-game').evaluate(async (game) => {
    const isWinning = ([x, y]) => Math.floor(Math.abs(x - y) * ((1 + Math.sqrt(5)) / 2)) === Math.min(x, y);
    const winFrom = ([x, y]) =>
      Array.from({ length: Math.max(x, y) }, (_, less) => less + 1)
        .flatMap((step) => [
          [x - step, y],
          [x, y - step],
          [x - step, y - step],
        ])
        .find(isWinning);
    const scores = [];
    for (const link of [
      'from=3-3&opponent=perfect',
      'from=11-15&opponent=easy',
      'from=11-15&opponent=perfect',
    ]) {
      const finished = new Promise((resolve) => game.addEventListener('finished', resolve, { once: true }));
      let state = await game.open(`#/queen/play?${link}`);
      while (!state.over) {
        const square = (state.moves.at(-1) ?? /from=([\d-]+)/.exec(link)[1]).split('-').map(Number);
        state = await game.play(winFrom(square).join('-'));
      }
      await finished;
      await new Promise((resolve) => setTimeout(resolve));
      scores.push([state.winner, document.getElementById('score').textContent]);
    }
    return scores;
  });
  expect(endings).toEqual([
    ['first', '0'],
    ['first', '0'],
    ['first', '1'],
  ]);
});
