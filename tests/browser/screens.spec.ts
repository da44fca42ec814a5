// Every screen: a picture of it in build/screens, and the checks that need no eyes.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { everyScreen, show } from './support/screens';
import { ROOT } from './support/server';

const SIZES = ['1024x768', '768x1024', '390x844', '640x480', '1920x1080'];
/** A pattern for the names of the screens to visit. */
const ONLY = new RegExp(process.env.SCREENS ?? '');

async function chosenScreens(tablet) {
  await tablet.visit();
  const screens = await everyScreen(tablet);
  expect(screens.length).toBeGreaterThan(100);
  return screens.filter(({ name }) => ONLY.test(name));
}

/** Runs in the page. Controls that stick out of the window, or buttons that lie on one another. */
function misplacedControls() {
  const controls = [...document.querySelectorAll('#mirror :is(button, input, textarea)')]
    .map((element) => ({ element, id: element.dataset.id, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && box.height > 0);
  const outside = controls.filter(({ box }) => box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
  // Cards and round symbols on a board may overlap at their corners.
  const buttons = controls.filter(({ element }) => !element.closest('[role=application]'));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const covered = buttons.flatMap((one, index) =>
    buttons
      .slice(0, index)
      .filter((other) => overlap(one.box, other.box))
      .map((other) => `${one.id} on ${other.id}`),
  );
  return [...outside.map(({ id }) => `${id} outside`), ...covered];
}

for (const size of SIZES) {
  for (const language of ['hu', 'en']) {
    test(`every screen fits ${size} in ${language}`, async ({ tablet, page }) => {
      test.setTimeout(900_000);
      const screens = await chosenScreens(tablet);
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      for (const colorScheme of ['light', 'dark']) {
        const folder = join(ROOT, 'build/screens', `${size}-${language}-${colorScheme}`);
        if (!process.env.SCREENS) rmSync(folder, { recursive: true, force: true });
        mkdirSync(folder, { recursive: true });
        await page.emulateMedia({ colorScheme });
        for (const screen of screens) {
          await show(tablet, screen, language);
          const { data } = await tablet.devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
          writeFileSync(join(folder, `${screen.name}.png`), data, 'base64');
          expect.soft(await page.evaluate(misplacedControls), screen.name).toEqual([]);
        }
      }
    });
  }
}

for (const language of ['en', 'hu']) {
  test(`every screen passes axe-core and asks nothing of a third party, in ${language}`, async ({
    tablet,
    page,
    site,
  }) => {
    test.setTimeout(600_000);
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url()));
    const screens = await chosenScreens(tablet);
    await page.addScriptTag({ path: require.resolve('axe-core') });
    for (const screen of screens) {
      await show(tablet, screen, language);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          screen.name,
        )
        .toEqual([]);
      expect.soft(await page.locator('#mirror').innerText(), screen.name).not.toContain('{');
    }
    expect(requests.length).toBeGreaterThan(15);
    expect(requests.filter((url) => !url.startsWith(site) && !url.startsWith('blob:'))).toEqual([]);
  });
}
