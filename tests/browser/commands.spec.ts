// The engine checks what the page sends it. tests/types has the compiler's half of the same check.
import { expect, test } from './support/fixtures';

const MISTAKES = [
  ['a misspelt command', '"displya",', 'no command called displya'],
  ['a number too many', '"display",0,', 'display was given the wrong number'],
  ['a word too many', '"display","wide",', 'display was given the wrong number'],
  ['too few arguments', '"display"),void(', 'display was given the wrong number'],
];

for (const [mistake, call, message] of MISTAKES) {
  test(`${mistake} stops the page with an error`, async ({ page, site }) => {
    await page.route('**/page.*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace('send("display",', `send(${call}`),
      });
    });
    await page.goto(site);
    await expect(page.evaluate(() => window.kavics.ready)).rejects.toThrow(message);
    await expect(page.locator('#notice')).toBeVisible();
  });
}
