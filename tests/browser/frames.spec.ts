// What a tap and a frame do to the page, in counts. The benchmark has the times.
import { expect, test } from './support/fixtures';

const QUEEN = '#/queen/play?from=8-11&opponent=human';
/** The page's clock moves only with its frames, so a busy machine draws as many as an idle one. */
const PROBE = `{
  window.log = [];
  const note = (owner, method, name) => {
    const real = owner[method];
    owner[method] = function (...values) {
      log.push(name);
      return real.apply(this, values);
    };
  };
  note(Storage.prototype, 'getItem', 'read');
  note(Storage.prototype, 'setItem', 'write');
  note(History.prototype, 'replaceState', 'address');
  note(WebGLRenderingContext.prototype, 'clear', 'frame');
  note(WebGLRenderingContext.prototype, 'generateMipmap', 'upload');

  window.touch = (selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    const at = { bubbles: true, pointerId: 1, pointerType: 'touch', clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, at));
  };
  window.logOfTap = async (selector) => {
    let now = performance.now();
    performance.now = () => now;
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => log.push('mirror')).observe(document.getElementById('mirror'), changes);
    log.length = 0;
    touch(selector);
    for (let length = -1; length !== log.length; now += 16) {
      length = log.length;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    return log;
  };
}`;

const count = (log, name) => log.filter((each) => each === name).length;
const logOfTap = (page, selector) => page.evaluate((target) => window.logOfTap(target), selector);
const moveOf = (move) => `[data-move="${move}"]`;

// After the tablet's own script, which keeps `clear` from reaching WebGL.
test.beforeEach(({ tablet }) => tablet.page.addInitScript(PROBE));

test('a tap draws one frame, and then writes the save and the address once', async ({ tablet, page }) => {
  await tablet.visit(QUEEN);
  await tablet.play('8-10');
  await tablet.settle();
  const log = await logOfTap(page, moveOf('5-10'));
  expect(log.filter((each) => each !== 'read')).toEqual(['mirror', 'frame', 'write', 'address']);
  expect(count(log, 'read')).toBeLessThanOrEqual(12);
  expect(page.url()).toContain('moves=8-10.5-10');
});

test('a page that is left before the frame of a tap has saved it', async ({ tablet, page }) => {
  await tablet.visit(QUEEN);
  const [address, stored] = await page.evaluate((target) => {
    window.touch(target);
    dispatchEvent(new PageTransitionEvent('pagehide'));
    return [location.hash, JSON.stringify(localStorage)];
  }, moveOf('8-10'));
  for (const text of [address, stored]) expect(text).toContain('moves=8-10');
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  const matchOfFirstHand = ({ hands, middle }) =>
    moveOf(`0-${hands[0].find((each) => middle.includes(each))}`);
  const SCENES = [
    ['the map', '#/queen/explore?tool=map', () => '[data-id="map/span/1000000"]'],
    ['the coins', '#/coins/play?you=turner&start=0001&seed=1', () => moveOf('t1')],
    ['Dobble', '#/dobble/play?players=4&seed=1', matchOfFirstHand],
  ];
  for (const [name, link, target] of SCENES) {
    test(`the frames of an animation of ${name} leave storage and the mirror alone`, async ({
      tablet,
      page,
    }) => {
      await tablet.visit(link);
      await page.locator(target(await tablet.state())).waitFor();
      // Until the other tabs' modules and Dobble's pictures are there, and nothing moves.
      await expect
        .poll(async () => {
          await tablet.settle();
          return page.evaluate(
            'log.length = 0, new Promise((done) => setTimeout(() => done(log.length), 700))',
          );
        })
        .toBe(0);

      const log = await logOfTap(page, target(await tablet.state()));
      // The tap is saved after its first frame, and the last frame brings the mirror up to date.
      const frames = log.flatMap((each, place) => (each === 'frame' ? [place] : []));
      const between = log.slice(frames[2], frames[12]);
      expect(between).toEqual(Array(10).fill('frame'));
      expect(count(log, 'upload')).toBe(0);
    });
  }
});
