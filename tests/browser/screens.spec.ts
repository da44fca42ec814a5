// Every tab of every game on the home screen, found the way a user finds them.
import { expect, test } from './support/fixtures';

const idsUnder = (page, prefix) =>
  page.locator(`[data-id^="${prefix}"]`).evaluateAll((all) => all.map((each) => each.dataset.id));

async function expectAccessible(page) {
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} at ${page.url()}`)).toEqual([]);
}

/** Each step of a Why, and each tool of an Explore. */
async function walk(tablet, view) {
  const { page } = tablet;
  await expectAccessible(page);
  for (const tool of await idsUnder(page, 'tool/')) {
    await tablet.node(tool).press('Enter');
    await expect(tablet.node(tool)).toHaveAttribute('aria-checked', 'true');
    await expectAccessible(page);
  }
  if (view !== 'view/why') return;
  let steps = 0;
  while ((await tablet.state()).view === 'why') {
    expect(await page.locator('#mirror').innerText()).not.toContain('{');
    await tablet.tap('why/next');
    steps++;
  }
  expect(steps).toBeGreaterThanOrEqual(4);
}

for (const language of ['en', 'hu']) {
  test(`every screen opens by touch and passes axe-core, in ${language}`, async ({ tablet, page }) => {
    test.slow();
    await tablet.visit(`#/?lang=${language}`);
    await page.addScriptTag({ path: require.resolve('axe-core') });
    await expectAccessible(page);
    const tiles = await idsUnder(page, 'home/');
    expect(tiles.length).toBeGreaterThanOrEqual(3);
    for (const tile of tiles) {
      await tablet.open(`#/?lang=${language}`);
      await tablet.tap(tile);
      await expectAccessible(page);
      for (const view of (await idsUnder(page, 'view/')).slice(1)) {
        await tablet.tap(view);
        await walk(tablet, view);
      }
    }
  });
}
