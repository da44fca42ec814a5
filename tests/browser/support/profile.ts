import { paintOnlyWhenWatched } from './probes';

/** A test that has called one of these has left something in the profile that is not put right afterwards. */
const LASTING = ['addInitScript', 'grantPermissions', 'newPage', 'route', 'setOffline'];

/**
 * A browser profile that serves one test after another. Starting a process and filling the cache is a third of
 * a first visit, so each test gets a new tab in the process of a tab that stays open, and empty storage.
 */
export class Profile {
  constructor(browser, site) {
    Object.assign(this, { browser, site, origin: new URL(site).origin });
  }

  /** `options` are the running test's, which a new context takes by itself. */
  async newTab(options) {
    if (this.options !== JSON.stringify(options)) await this.renew();
    this.options = JSON.stringify(options);
    const [tab] = await Promise.all([this.keeper.waitForEvent('popup'), this.keeper.evaluate('void open()')]);
    return tab;
  }

  async closeTab(tab) {
    await tab.close();
    if (!this.options || this.context.pages().length > 1) return this.discard();
    // The keeper shares the tab's process, so this comes after the tab's last write.
    await this.keeper.evaluate('localStorage.clear()');
    await this.devtools.send('Storage.clearDataForOrigin', { origin: this.origin, storageTypes: 'all' });
  }

  async discard() {
    this.options = undefined;
    await this.context?.close();
  }

  async renew() {
    await this.discard();
    const context = await this.browser.newContext();
    await paintOnlyWhenWatched(context);
    const keeper = await context.newPage();
    await keeper.goto(`${this.site}licences.txt`);
    Object.assign(this, { context, keeper, devtools: await context.newCDPSession(keeper) });

    for (const name of LASTING) {
      const real = context[name].bind(context);
      context[name] = (...values) => {
        this.options = undefined;
        return real(...values);
      };
    }
    // Another site's storage would stay, and a later server may get the same port.
    context.on('request', (request) => {
      if (request.isNavigationRequest() && !request.url().startsWith(this.site)) this.options = undefined;
    });
  }
}
