import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { Profile } from './profile';
import { SITE, serve } from './server';
import { Tablet } from './tablet';

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(sirv(SITE, { maxAge: 3600 }));
      await use(server.url);
      server.stop();
    },
    { scope: 'worker' },
  ],
  profile: [({ browser, site }, use) => use(new Profile(browser, site)), { scope: 'worker' }],
  // Playwright has no public name for all of a test's options together.
  page: async ({ profile, _combinedContextOptions }, use) => {
    const tab = await profile.newTab(_combinedContextOptions);
    await use(tab);
    await profile.closeTab(tab);
  },
  context: ({ page }, use) => use(page.context()),
  tablet: async ({ page, context, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    // This is how a shader that does not compile shows up.
    page.on('console', (message) => /INVALID_/.test(message.text()) && errors.push(message.text()));
    const tablet = new Tablet(page, await context.newCDPSession(page), site);
    const screenshot = page.screenshot.bind(page);
    page.screenshot = (options) => tablet.watch().then(() => screenshot(options));
    await use(tablet);
    expect(errors).toEqual([]);
  },
});

export { expect };
