// Every screen is drawn and audited once. tests/conformance/layout_test.cpp tries each in all sizes and languages.
import { expect, test } from './support/fixtures';
import { everyScreen, show } from './support/screens';

/** The screens take turns between these. */
const SETTINGS = [
  { language: 'en', colorScheme: 'light', size: { width: 1024, height: 768 } },
  { language: 'hu', colorScheme: 'dark', size: { width: 390, height: 844 } },
];

for (const [turn, { language, colorScheme, size }] of SETTINGS.entries()) {
  test(`screens pass axe-core and ask nothing of a third party, in ${language}`, async ({
    tablet,
    page,
    site,
  }) => {
    test.setTimeout(600_000);
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url()));
    await tablet.visit();
    const screens = await everyScreen(tablet);
    expect(screens.length).toBeGreaterThan(100);
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await page.addScriptTag({ path: require.resolve('axe-core') });
    await tablet.watch();
    for (const screen of screens.filter((_, index) => index % SETTINGS.length === turn)) {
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
