import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { findChromium, launchOptions } from '../playwright.config';
import { test as base, expect } from '../support/fixtures';
import { paintOnlyWhenWatched } from '../support/probes';
import { SITE } from '../support/server';
import { StandIn } from './stand-in';

export const MARKUP = '<img src=x onerror=alert(1)> & "co"';
/** Two tasks round a question. Their winning moves are 6-2 and 13-5. */
export const ITEMS = 'i1=1.3&i2=ask:Why&i3=1.6';
export const LESSON = `#/lesson/play?id=monday&${ITEMS}`;

/** A pupil at one tab of the LMS. */
export class Pupil {
  constructor(page, lms) {
    const wrapper = page.frameLocator('iframe');
    Object.assign(this, { page, lms, wrapper, lesson: wrapper.frameLocator('iframe') });
    this.notice = wrapper.locator('[data-id="scorm/notice"]');
  }

  node(id) {
    return this.lesson.locator(`[data-id="${id}"]`);
  }

  async enter() {
    await this.page.goto(`${this.lms.url}player`);
    await this.ready();
  }

  /** As on another device, where only the LMS has the work. */
  async enterAfresh() {
    await this.page.goto(`${this.lms.url}course`);
    await this.page.evaluate(() => sessionStorage.clear());
    await this.enter();
  }

  ready() {
    return this.node('lesson/place').waitFor({ state: 'attached' });
  }

  /** Waits until the LMS has heard that the session is over. */
  async exit() {
    this.lms.beacons = [];
    await this.page.goto(`${this.lms.url}course`);
    await expect.poll(() => this.lms.hasHeardGoodbye).toBe(true);
  }

  call(method, argument) {
    return this.lesson.locator('html').evaluate(
      async (_, [name, value]) => {
        await window.kavics.ready;
        return window.kavics[name](value);
      },
      [method, argument],
    );
  }

  play(move) {
    return this.call('play', move);
  }

  async progress() {
    return (await this.call('state')).lesson;
  }

  /** As the page round the frame asks for it. The answer waits until every task has been posed. */
  progressByMessage() {
    return this.lesson.owner().evaluate(
      (frame) =>
        new Promise((resolve) => {
          addEventListener('message', ({ data }) => data.id === 'progress' && resolve(data.state.lesson));
          frame.contentWindow.postMessage({ kavics: 'call', id: 'progress', method: 'state' }, '*');
        }),
    );
  }

  async sentences() {
    const { answers } = await this.progress();
    return answers.filter(({ kind }) => kind === 'question').map(({ text }) => text);
  }

  async goTo(item) {
    for (let at = (await this.progress()).item; at !== item; at += Math.sign(item - at))
      await this.node('hand-in').press(at < item ? 'PageDown' : 'PageUp');
  }

  async write(item, sentence) {
    await this.goTo(item);
    await this.node('lesson/sentence').fill(sentence);
  }
}

export const test = base.extend({
  /** The files of one package, which the single file has made. */
  files: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      await paintOnlyWhenWatched(page);
      const draft = `#/lesson/make?title=${encodeURIComponent(MARKUP)}&${ITEMS}`;
      await page.goto(`${pathToFileURL(join(SITE, 'kavics.html'))}${draft}`);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.click('[data-id="lesson/scorm"]'),
      ]);
      const files = unzipSync(readFileSync(await download.path()));
      await page.close();
      await use(files);
    },
    { scope: 'worker' },
  ],
  lms: async ({ files }, use) => {
    const lms = Object.assign(new StandIn(), { link: LESSON });
    await lms.start(files);
    await use(lms);
    lms.stop();
  },
  // The tablet fails a test whose page throws.
  pupil: ({ tablet, lms }, use) => use(new Pupil(tablet.page, lms)),
  /** A pupil whose browser has a back/forward cache. Playwright turns that off, and the headless shell has none. */
  cachingPupil: async ({ playwright, lms }, use) => {
    const browser = await playwright.chromium.launch({
      ...launchOptions,
      executablePath: findChromium(),
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    });
    const page = await browser.newPage();
    await paintOnlyWhenWatched(page);
    await use(new Pupil(page, lms));
    await browser.close();
  },
});

export { expect };
