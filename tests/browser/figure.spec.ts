import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { hostFigures, scrollToFigure } from './support/figures';
import { expect, test } from './support/fixtures';
import { hostPortal } from './support/hosts';

const BLOCKS = '#/fibonacci/explore?tool=blocks&pile=50&blocks=10100100';

async function savedPicture(tablet) {
  await tablet.node('figure/menu').click();
  const [download] = await Promise.all([
    tablet.page.waitForEvent('download'),
    tablet.node('figure/png').click(),
  ]);
  return PNG.sync.read(readFileSync(await download.path()));
}

test('Share makes a figure of what was built, which can be saved as a picture', async ({ tablet }) => {
  await tablet.visit(BLOCKS);
  await tablet.tap('share');
  await tablet.node('teacher/figure').check();
  await tablet.node('teacher/close').click();
  await tablet.tap('share');
  await expect(tablet.node('teacher/figure')).toBeChecked();
  await expect(tablet.node('teacher/gives')).toContainText('Fibonacci nim · Explore');
  const link = await tablet.node('teacher/link').inputValue();

  await tablet.visit(link.slice(link.indexOf('#')));
  await tablet.watch();
  await expect(tablet.node('figure/text')).toHaveAccessibleName(/50 = 34 \+ 13 \+ 3/);
  const picture = await savedPicture(tablet);
  const controls = await tablet.node('explore').boundingBox();
  expect(picture.width).toBe(controls.x - 16);
  expect(new Set(new Uint32Array(picture.data.buffer)).size).toBeGreaterThan(20);
});

test('a picture has what its fields show', async ({ tablet }) => {
  await tablet.visit('#/triangle/play?sides=40-60-90&figure=1');
  await tablet.watch();
  const { x, y, width, height } = await tablet.node('triangle/side-b').boundingBox();
  const picture = await savedPicture(tablet);
  const middle = new PNG({ width: 20, height: 12 });
  PNG.bitblt(picture, middle, Math.round(x + width / 2 - 18), Math.round(y + height / 2 - 14), 20, 12);
  expect(middle.data.filter((level) => level < 100).length).toBeGreaterThan(30);
});

test('an element takes the height of its figure, and names a game that has not started', async ({
  page,
  site,
}) => {
  const portal = await hostPortal(`<script src="${site}embed.js"></script>
    <kavics-game link="#/split/why?step=1&figure=1"></kavics-game><div style="height: 3000px"></div>
    <kavics-game link="#/queen/play?from=3-4"></kavics-game>`);
  await page.goto(portal.url);
  const [figure, later] = [0, 1].map((index) => page.locator('kavics-game').nth(index));
  await expect(later.locator('a')).toHaveText(/Corner the queen – Kavics\s+http.*#\/queen\/play\?from=3-4/);
  const inside = page.frameLocator('kavics-game:first-of-type iframe');
  await expect(inside.locator('[data-id="figure/menu"]')).toBeVisible();
  await expect.poll(async () => (await figure.boundingBox()).height).toBe(270);
  await expect(figure.locator('a')).toBeHidden();
  portal.stop();
});

test('a figure that is refused takes no more room than its message needs', async ({ page, site }) => {
  const portal = await hostPortal(`<script src="${site}embed.js"></script>
    <kavics-game id="f0" link="#/quen/play?figure=1&height=120"></kavics-game>`);
  await page.goto(portal.url);
  await expect(inFigure(page, 0, 'alert')).toContainText('quen');
  expect((await page.locator('#f0').boundingBox()).height).toBe(200);
  portal.stop();
});

const inFigure = (page, index, id) => page.frameLocator(`#f${index} iframe`).locator(`[data-id="${id}"]`);
const stateOf = (page, index) => page.locator(`#f${index}`).evaluate((figure) => figure.state());

test('of twenty figures three are awake, none moves the page, and one wakes as it was left', async ({
  page,
}) => {
  test.slow();
  const host = await hostFigures();
  await page.goto(host.url);
  const heights = () =>
    page.locator('kavics-game').evaluateAll((all) => all.map((each) => each.offsetHeight));
  const before = await heights();
  await page.evaluate(() => {
    window.most = 0;
    const count = () =>
      (window.most = Math.max(
        window.most,
        document
          .querySelectorAll('kavics-game')
          .values()
          .filter((each) => each.shadowRoot.querySelector('iframe'))
          .toArray().length,
      ));
    for (const each of document.querySelectorAll('kavics-game'))
      new MutationObserver(count).observe(each.shadowRoot, { childList: true, subtree: true });
  });
  await page.locator('#f0').evaluate((figure) => figure.play('3-5'));
  for (const index of [3, 19]) await scrollToFigure(page, index);
  await expect(page.locator('#f0 iframe')).not.toBeAttached();

  await scrollToFigure(page, 0);
  expect((await stateOf(page, 0)).moves).toEqual(['3-5']);
  await expect(inFigure(page, 0, 'figure/menu')).toHaveAccessibleName('Az ábra menüje');
  for (const id of ['figure/menu', 'figure/again']) await inFigure(page, 0, id).click();
  await expect.poll(async () => (await stateOf(page, 0)).moves).toEqual([]);

  expect(await page.evaluate(() => window.most)).toBe(3);
  expect(await heights()).toEqual(before);
  expect(host.fetched.filter((file) => file.startsWith('engine-first'))).toHaveLength(1);
  host.stop();
});

test('a link in the text sets its figure, and a bad one is refused in that figure alone', async ({
  page,
}) => {
  const host = await hostFigures();
  await page.goto(host.url);
  await page.locator('#set').click();
  await expect.poll(async () => (await stateOf(page, 0)).link).toContain('marks=305');
  await page.locator('#bad').click();
  await expect(inFigure(page, 0, 'alert')).toContainText('500-1');
  await expect(inFigure(page, 1, 'figure/text')).toBeAttached();
  await expect(inFigure(page, 1, 'alert')).not.toBeAttached();
  expect(page.url()).toBe(host.url);
  host.stop();
});

test('a figure that leads to a game has a way back', async ({ tablet }) => {
  await tablet.visit('#/split/explore?tool=xor&heaps=5-8&figure=1');
  const { link } = await tablet.state();
  await expect(tablet.node('figure/menu')).toBeVisible();
  await expect(tablet.node('figure/back')).toBeHidden();
  await tablet.node('xor/play').dispatchEvent('click');
  await expect.poll(async () => (await tablet.state()).view).toBe('play');
  await tablet.node('figure/back').click();
  await expect.poll(async () => (await tablet.state()).link).toBe(link);
});
