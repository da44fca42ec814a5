import { Tablet } from '../browser/support/tablet';

export async function newTablet(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, serviceWorkers: 'block' });
  return new Tablet(page, await page.context().newCDPSession(page), url);
}
