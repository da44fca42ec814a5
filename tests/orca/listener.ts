import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { findChromium, launchOptions } from '../browser/playwright.config';
import { test as base, expect } from '../browser/support/fixtures';
import { paintOnlyWhenWatched } from '../browser/support/probes';
import { Desktop } from './desktop';

const LOGGED = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|None|$)|Interrupting presentation/gm;
const CUT_OFF = '(cut off)';
const MOST_TABS = 20;

function phrasesIn(log) {
  return [...log.matchAll(LOGGED)].map(([, phrase]) => phrase?.trim() ?? CUT_OFF);
}

/** Someone who presses keys and listens to Orca. */
class Listener {
  constructor(desktop, tablet) {
    Object.assign(this, { desktop, tablet, steps: [] });
  }

  /** Notes where in the log the answer to an action begins. */
  begin(action) {
    this.steps.push({ action, from: this.desktop.log().length });
  }

  log() {
    return this.desktop.log().slice(this.steps.at(-1).from);
  }

  /** What was said since the last action. Speech that Orca then cut off does not count. */
  heard() {
    const phrases = phrasesIn(this.log());
    return phrases.slice(phrases.lastIndexOf(CUT_OFF) + 1).join(' ');
  }

  /** Waits until all of the texts and patterns have been said. */
  async hears(...all) {
    await expect(() => {
      const heard = this.heard();
      for (const words of all) expect(heard).toMatch(words);
    }).toPass({ intervals: [100], timeout: 15_000 });
  }

  async visit(link) {
    this.begin(`Open ${link || 'the home screen'}`);
    await this.tablet.visit(link);
    await this.tablet.page.bringToFront();
    await this.logs(/Finished loading.*\^ PROCESS OBJECT EVENT object:state-changed:busy/s);
    await this.press('Tab');
    // Orca may follow the focus from the address bar into the page without a word.
    await this.logs(/locusOfFocus: \[(push )?button/);
    await expect(this.tablet.page.locator('#mirror :focus')).toHaveCount(1);
  }

  /** Waits for work that Orca does without speaking. */
  async logs(pattern) {
    await expect.poll(() => pattern.test(this.log()), { message: `Orca should log ${pattern}` }).toBe(true);
  }

  /** Presses a key, by its name in X, and waits for the answer. Playwright's own keys would not pass Orca. */
  async press(key, ...answer) {
    this.begin(key);
    const activates = key === 'Return' || key === 'space';
    if (activates) await this.tablet.beDeliberate();
    await promisify(execFile)('xdotool', ['key', key], { env: this.desktop.env });
    if (activates) this.tablet.firstHalves.push({ time: Date.now() });
    await this.hears(...answer);
  }

  /** Presses a key until the focus is on the node, or inside it. */
  async reach(id, key = 'Tab') {
    const there = this.tablet.node(id).and(this.tablet.page.locator(':focus-within'));
    for (let presses = 0; presses < MOST_TABS && !(await there.count()); presses++) {
      await this.press(key, 'button');
    }
    await expect(there).toHaveCount(1);
  }

  transcript() {
    const log = this.desktop.log();
    const lines = ({ action, from }, index) =>
      [action, ...phrasesIn(log.slice(from, this.steps[index + 1]?.from))].join('\n    ');
    return `${this.steps.map(lines).join('\n')}\n`;
  }
}

export const test = base.extend({
  desktop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const desktop = new Desktop();
      try {
        await desktop.start();
        await use(desktop);
      } finally {
        await desktop.stop();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  launchOptions: [
    ({ desktop }, use) =>
      use({
        executablePath: findChromium(),
        args: [...launchOptions.args, '--force-renderer-accessibility'],
        env: { ...desktop.env, ACCESSIBILITY_ENABLED: '1' },
      }),
    { scope: 'worker' },
  ],
  // A window of its own, since Orca would speak of a shared profile's other tab.
  page: async ({ browser }, use) => {
    const page = await browser.newPage();
    await paintOnlyWhenWatched(page.context());
    await use(page);
    await page.close();
  },
  user: async ({ desktop, tablet }, use, info) => {
    const user = new Listener(desktop, tablet);
    await use(user);
    writeFileSync(info.outputPath('speech.txt'), user.transcript());
    writeFileSync(info.outputPath('orca.log'), desktop.log().slice(user.steps[0]?.from));
  },
});
