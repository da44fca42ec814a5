// The teacher's pages with little room: on a phone, and with the text enlarged to 200% on a tablet.
import { expect, test } from './support/fixtures';
import { control, expectSound } from './teacher-support';

const LOST = '#/queen/play?from=3-4&moves=3-3.0-0&lang=hu';
const ROOMS = {
  'at 200% on a tablet': { width: 1024, height: 768, presses: 2 },
  'at 200% on an upright tablet': { width: 768, height: 1024, presses: 2 },
  'on a phone': { width: 390, height: 844, presses: 0 },
};

/** Nothing sticks out or scrolls sideways, and the page itself gets most of the window. */
async function expectUsable(page) {
  await expectSound(page);
  const { outside, share } = await page.getByRole('dialog').evaluate((dialog) => ({
    outside: [...dialog.querySelectorAll('h1, button, select, input, textarea, .paper, .qr, td')]
      .filter((part) => part.getBoundingClientRect().right > innerWidth)
      .map((part) => part.outerHTML.slice(0, 80)),
    share: 1 - dialog.querySelector('.top').offsetHeight / innerHeight,
  }));
  expect(outside).toEqual([]);
  expect(share).toBeGreaterThan(0.72);
}

for (const [room, { width, height, presses }] of Object.entries(ROOMS)) {
  test(`every page is usable ${room}`, async ({ tablet, page }) => {
    await page.setViewportSize({ width, height });
    await tablet.visit('#/?lang=hu');
    for (let press = 0; press < presses; press++) await tablet.tap('text-size');
    await tablet.tap('teachers');
    await expect(page.getByRole('dialog')).toHaveCSS('font-size', presses ? '34px' : '17px');
    await expectUsable(page);
    await control(tablet, 'tab/worksheets').tap();
    await expect(control(tablet, 'sheet')).toBeVisible();
    await tablet.settle();
    await expectUsable(page);
    await control(tablet, 'tab/results').tap();
    await control(tablet, 'paste').fill(`1. diák: ${tablet.url}${LOST}&replay=1`);
    await expect(control(tablet, 'grid')).toBeVisible();
    await expectUsable(page);
    await control(tablet, 'close').tap();

    await tablet.open(LOST);
    await tablet.tap('share');
    await expect(control(tablet, 'summary')).toBeVisible();
    await expectUsable(page);
    await control(tablet, 'tab/share').tap();
    for (const id of ['more', 'embed']) await control(tablet, id).tap();
    await expectUsable(page);
  });
}
