// ./run screens: a picture of every screen, for people to look at.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '../browser/support/fixtures';
import { everyScreen, show } from '../browser/support/screens';
import { ROOT } from '../browser/support/server';

const SIZES = ['1024x768', '768x1024', '390x844', '640x480', '1920x1080'];
/** A pattern for the names of the screens to visit. */
const ONLY = new RegExp(process.env.SCREENS ?? '');

for (const size of SIZES) {
  for (const language of ['hu', 'en']) {
    test(`${size} in ${language}`, async ({ tablet, page }) => {
      await tablet.watch();
      await tablet.visit();
      const screens = (await everyScreen(tablet)).filter(({ name }) => ONLY.test(name));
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
        }
      }
    });
  }
}
