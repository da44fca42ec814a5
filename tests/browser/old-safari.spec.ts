// The ways in which Safari 15, an iPad's home screen and a sandbox differ, each imitated in Chromium.
import { expect, test } from './support/fixtures';
import { hostPortal, hostSite, openPortal } from './support/hosts';
import { GAMES } from './support/server';

const inside = (page, id) => page.frameLocator('iframe').locator(`[data-id="${id}"]`);

/** Changes every shader as it is handed to WebGL. */
function editShaders(page, pattern, replacement) {
  return page.addInitScript(`{
    const { shaderSource } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.shaderSource = function (shader, text) {
      shaderSource.call(this, shader, text.replace(${pattern}, ${JSON.stringify(replacement)}));
    };
  }`);
}

test('a long drag stays far below the limit on changes of the address', async ({ tablet, page }) => {
  await tablet.visit('#/triangle/play?sides=4-5-6');
  await page.evaluate(() => {
    const { replaceState } = history;
    window.changes = [];
    history.replaceState = (...values) => {
      window.changes.push(performance.now());
      replaceState.apply(history, values);
    };
  });
  const { x, y } = await tablet.centre('triangle/corner-a');
  const links = new Set();
  await tablet.down({ 1: { x, y } });
  for (let step = 1; step <= 40; step++) {
    await tablet.slide({ 1: { x: x + step, y: y - step } });
    await tablet.settle();
    links.add((await tablet.state()).link);
  }
  const changes = await page.evaluate(() => window.changes);
  await tablet.up(1);
  expect(links.size).toBeGreaterThan(15);
  expect(changes.filter((time, index) => time - changes[index - 1] < 300)).toEqual([]);
  await expect(page).toHaveURL(tablet.url + (await tablet.state()).link);
});

test('full screen works with only the prefixed names', async ({ page, site }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.exitFullscreen;
    delete Document.prototype.fullscreenElement;
  });
  await openPortal(page, site);
  for (const isFull of [true, false]) {
    await page.locator('#queen button').click();
    await expect.poll(() => page.evaluate(() => document.webkitFullscreenElement !== null)).toBe(isFull);
  }
});

test('no shader relies on smoothstep with its edges reversed', async ({ tablet, page }) => {
  const pictures = async () => {
    const all = [];
    for (const link of ['', '#/coins/play?you=turner&seed=1']) {
      await tablet.visit(link);
      await tablet.settle();
      all.push(await page.screenshot());
    }
    return all;
  };
  const usual = await pictures();
  const strict = 'float strict(float a, float b, float x) { return a < b ? smoothstep(a, b, x) : 9.0; }';
  await editShaders(page, /vec2 from_centre/, `${strict}\n#define smoothstep strict\nvec2 from_centre`);
  expect((await pictures()).map((picture, index) => picture.equals(usual[index]))).toEqual([true, true]);
});

test.describe('a shader that does not link', () => {
  const visit = (page, site) => page.goto(`${site}#/coins/play`);

  test('is reported, and the game goes on', async ({ page, site }) => {
    await editShaders(page, /float five\(/, 'broken five(');
    await visit(page, site);
    await expect(page.getByRole('alert')).toContainText('could not be drawn');
    expect((await page.evaluate(() => window.kavics.play('0101'))).moves).toEqual(['0101']);
  });

  test('is reported without the canvas if it draws the text', async ({ page, site }) => {
    await editShaders(page, /paint\(v_colour\.rgb/, 'broken(v_colour.rgb');
    await visit(page, site);
    await page.evaluate(() => window.kavics.ready.catch(() => undefined));
    await expect(page.locator('#notice')).toBeVisible();
    await expect(page.locator('#notice')).toContainText('WebGL');
  });
});

test('storage is made persistent once, and only when there is something to lose', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
  });
  await tablet.visit('#/queen/play?from=5-9&opponent=human');
  await tablet.tap('language');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  for (const move of ['5-8', '5-7']) await tablet.play(move);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [sandbox, isBlocked] of [
  ['allow-scripts', true],
  ['allow-scripts allow-modals allow-downloads', false],
]) {
  test(`a printout and a PDF under sandbox="${sandbox}"`, async ({ page }) => {
    const site = await hostSite({ headers: { 'access-control-allow-origin': '*' } });
    const frame = `<iframe width="1000" height="740" sandbox="${sandbox}" src="${site.url}#/?sheet=worksheets"></iframe>`;
    const portal = await hostPortal(frame);
    const alert = page.frameLocator('iframe').getByRole('alert');
    await page.goto(portal.url);
    await inside(page, 'teacher/print').click();
    if (isBlocked) await expect(alert).toContainText('allow-modals');
    else await page.waitForTimeout(1500).then(() => expect(alert).toHaveCount(0));
    await inside(page, 'teacher/close').click();

    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    const argument = '#/dobble/make?symbols=3&seed=1';
    await page.evaluate((call) => frames[0].postMessage(call, '*'), {
      kavics: 'call',
      method: 'open',
      argument,
    });
    await inside(page, 'dobble/pdf').dispatchEvent('click');
    await expect(alert).toContainText('allow-downloads');
    await expect.poll(() => downloads.length).toBe(isBlocked ? 0 : 1);
    await page.frameLocator('iframe').locator('#hand-over button').click();
    await expect(alert).toHaveCount(0);
    for (const server of [site, portal]) server.stop();
  });
}

test('an app on the home screen shares its file, and asks for a second tap if that came too late', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(() => {
    window.offered = [];
    const share = async ({ files }) => {
      if (window.offered.push(files[0].name) === 1) throw new DOMException('Too late', 'NotAllowedError');
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await tablet.visit('#/dobble/make?symbols=3&seed=1');
  await tablet.tap('dobble/pdf');
  await page.getByRole('button', { name: 'Save it' }).click();
  expect(await page.evaluate(() => window.offered)).toEqual(Array(2).fill(expect.stringMatching(/\.pdf$/)));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a refusal is in words, though the game’s strings had not been loaded', async ({ tablet }) => {
  await tablet.visit('#/queen/play?lang=hu');
  const refusalOf = (link) =>
    tablet.page.evaluate(
      (to) =>
        window.kavics.open(to).then(
          () => '',
          ({ message }) => message,
        ),
      link,
    );
  for (const game of GAMES) {
    const refusals = [
      await refusalOf(`#/${game}/nowhere`),
      await refusalOf(`#/${game}/play?moves=q!z&lang=id`),
    ];
    for (const view of ['play', 'path', 'explore', 'why']) {
      const { link } = await tablet.open(`#/${game}/${view}?lang=en`).catch(() => tablet.state());
      await tablet.open('#/queen/play?lang=hu');
      for (const [key] of new URLSearchParams(link.split('?')[1]))
        refusals.push(await refusalOf(`${link}&${key}=q!z`));
    }
    expect(
      refusals.filter((text) => !/q!z|nowhere/.test(text) || /[{}]/.test(text)),
      game,
    ).toEqual([]);
  }
});
