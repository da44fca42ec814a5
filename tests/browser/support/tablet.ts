import { PNG } from 'pngjs';

/** Some tests hold a download back on purpose. */
const PATIENCE_MS = 10_000;
/** Longer and further than the two halves of any double tap or double Enter lie apart. */
const DOUBLE = { ms: 600, pixels: 100 };
/** Where a game or a task is played, these controls lie behind a button. Other screens show them at once. */
const BEHIND = {
  menu: /^(rules|log|share|language|pebbles|possible|best|swap-roles|prove\/tree|task\/new|trick\/be-.*)$/,
  map: /^(view|level)\//,
};

/** A tap is saved in a message that follows its frame, and this one is posted after that. */
const AFTER_FRAME = `new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve();
  port2.postMessage(null);
}))`;

function boxOfId(id) {
  const found = document.querySelectorAll(`[data-id="${id}"]`);
  return found.length === 1 && found[0].checkVisibility() && found[0].getBoundingClientRect().toJSON();
}

/** A tablet with Kavics on it. Touches are real ones, sent to the canvas at the mirror's rectangles. */
export class Tablet {
  constructor(page, devtools, url) {
    Object.assign(this, { page, devtools, url, fingers: new Map(), downloads: new Set(), firstHalves: [] });
    page.on('request', (request) => this.downloads.add(request));
    page.on('requestfinished', (request) => this.downloads.delete(request));
    page.on('requestfailed', (request) => this.downloads.delete(request));
  }

  /** Waits for a drawn frame with nothing on its way: a language or a game that arrives moves things. */
  async settle() {
    const deadline = Date.now() + PATIENCE_MS;
    for (let quiet = false; !quiet && Date.now() < deadline; ) {
      quiet = this.downloads.size === 0;
      await this.page.evaluate(AFTER_FRAME);
      quiet &&= this.downloads.size === 0;
    }
  }

  async visit(link = '') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    this.downloads.clear();
    await this.page.goto(this.url + link);
    await this.page.evaluate(() => window.kavics.ready);
  }

  /** After a reload some elements are there before the engine is ready, and until then its state is home's. */
  state() {
    return this.page.evaluate(() => window.kavics.ready.then(window.kavics.state, window.kavics.state));
  }

  open(link) {
    return this.page.evaluate((to) => window.kavics.open(to), link);
  }

  play(move) {
    return this.page.evaluate((text) => window.kavics.play(text), move);
  }

  node(id) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  move(move) {
    return this.page.locator(`[data-move="${move}"]`);
  }

  /** Opens the menu or the map if the control lies there. `use` presses a button, given its id. */
  async uncover(id, use = (button) => this.tap(button)) {
    const way = Object.keys(BEHIND).find((button) => typeof id === 'string' && BEHIND[button].test(id));
    if (!way) return;
    await this.settle();
    if (await this.node(id).count()) return;
    for (const sheet of ['menu', 'map', 'rules', 'log']) {
      if (await this.node(`${sheet}-sheet/close`).count()) await use(`${sheet}-sheet/close`);
    }
    if (await this.node(way).count()) await use(way);
  }

  /** Presses a control as a screen reader does, which is quicker than a touch. */
  async activate(id) {
    await this.uncover(id, (button) => this.activate(button));
    await this.node(id).dispatchEvent('click');
  }

  /** The target is a data-id, a locator or a point. */
  async centre(target) {
    if (typeof target.x === 'number') return target;
    const isId = typeof target === 'string';
    // A locator waits for its element, but takes several times as long over one that is there.
    const box =
      (isId && (await this.page.evaluate(boxOfId, target))) ||
      (await (isId ? this.node(target) : target).boundingBox());
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async tap(target) {
    await this.uncover(target);
    await this.settle();
    const { x, y } = await this.centre(target);
    await this.down({ 99: { x, y } });
    await this.up(99);
    await this.settle();
  }

  /** Two taps on one spot. They carry their own times, so a busy machine cannot part them. */
  async doubleTap(target) {
    await this.uncover(target);
    await this.settle();
    const touchPoints = [await this.centre(target)];
    await this.beDeliberate(touchPoints[0]);
    const start = Date.now() / 1000 - 0.2;
    for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const timestamp = start + index * 0.06;
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    this.firstHalves.push({ at: touchPoints[0], time: Date.now() });
    await this.settle();
  }

  /**
   * A test is quicker than a person, so a touch at a point, or with none an Enter, could pass for the second
   * half of a double. Any other key between the halves parts them, and costs less than waiting.
   */
  async beDeliberate(at) {
    this.firstHalves = this.firstHalves.filter(({ time }) => Date.now() - time < DOUBLE.ms);
    const isNear = ({ at: before }) =>
      at && before ? Math.hypot(at.x - before.x, at.y - before.y) < DOUBLE.pixels : at === before;
    if (!this.firstHalves.some(isNear)) return;
    this.firstHalves = [];
    for (const frame of this.page.frames()) {
      await frame.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' })));
    }
  }

  async send(type, touchPoints) {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** down({ 1: 'undo', 2: { x, y } }) lands the fingers together. */
  async down(targets, type = 'touchStart') {
    for (const [id, target] of Object.entries(targets)) {
      this.fingers.set(Number(id), { id: Number(id), ...(await this.centre(target)) });
      if (type === 'touchStart') await this.beDeliberate(this.fingers.get(Number(id)));
    }
    await this.send(type, [...this.fingers.values()]);
  }

  slide(targets) {
    return this.down(targets, 'touchMove');
  }

  /** Lifts the given fingers together. */
  async up(...ids) {
    const lifted = ids.map((id) => this.fingers.get(id));
    for (const id of ids) this.fingers.delete(id);
    await this.send('touchEnd', lifted);
    for (const at of lifted) this.firstHalves.push({ at, time: Date.now() });
  }

  /** As a system gesture does. */
  async cancel() {
    this.fingers.clear();
    await this.send('touchCancel', []);
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.down({ 98: start });
    await this.slide({ 98: { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 } });
    await this.slide({ 98: end });
    await this.up(98);
  }

  focused() {
    return this.page.evaluate(() => document.activeElement?.getAttribute('data-id'));
  }

  async press(...keys) {
    for (const key of keys) {
      const activates = key === 'Enter' || key === 'Space';
      if (activates) await this.beDeliberate();
      await this.page.keyboard.press(key);
      if (activates) this.firstHalves.push({ time: Date.now() });
    }
  }

  /** Presses a key until the focus is on the node, or inside it. */
  async reach(id, key = 'Tab') {
    await this.uncover(id, (button) => this.reach(button).then(() => this.press('Enter')));
    const isThere = () =>
      this.page.evaluate((to) => !!document.activeElement?.closest(`[data-id="${to}"]`), id);
    for (let presses = 0; presses < 130; presses++) {
      if (await isThere()) return;
      await this.press(key);
    }
    throw new Error(`${key} never reaches ${id}`);
  }

  /**
   * Has the canvas painted from now on, starting with a fresh frame. The first screenshot does this. A test
   * that the app repaints by itself must do it sooner.
   */
  async watch() {
    if (this.isWatched) return;
    this.isWatched = true;
    await this.page.addInitScript('window.isWatched = true');
    for (const frame of this.page.frames())
      await frame.evaluate("window.isWatched = true; document.dispatchEvent(new Event('visibilitychange'))");
  }

  /** The colour on screen, as [red, green, blue]. */
  async pixel(target) {
    const { x, y } = await this.centre(target);
    const shot = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return [...PNG.sync.read(shot).data.subarray(0, 3)];
  }
}
