import { test as base, expect } from '@playwright/test';
import { paintOnlyWhenWatched } from './probes';
import { serve } from './server';
import { Tablet } from './tablet';

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.stop();
    },
    { scope: 'worker' },
  ],
  tablet: async ({ page, context, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    // This is how a shader that does not compile shows up.
    page.on('console', (message) => /INVALID_/.test(message.text()) && errors.push(message.text()));
    await paintOnlyWhenWatched(context);
    const tablet = new Tablet(page, await context.newCDPSession(page), site);
    const screenshot = page.screenshot.bind(page);
    page.screenshot = (options) => tablet.watch().then(() => screenshot(options));
    await use(tablet);
    expect(errors).toEqual([]);
  },
});

export { expect };
