import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect } from './support/fixtures';

export const control = (tablet, id) => tablet.node(`teacher/${id}`);

export async function openTab(tablet, tab, language = 'en') {
  await tablet.visit(`#/?lang=${language}`);
  await tablet.tap('teachers');
  await control(tablet, `tab/${tab}`).tap();
}

/** Reads the pixels on screen, as a camera would. */
export async function scan(locator) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** Accessible, with every string found and nothing wider than the sheet. */
export async function expectSound(page) {
  const dialog = page.getByRole('dialog');
  expect(await dialog.innerText()).not.toContain('{');
  expect(await dialog.locator('.body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ path: require.resolve('axe-core') });
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
