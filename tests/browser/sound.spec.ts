// Sound and Read aloud, on stand-ins for the speaker and the voices.
import { expect, test } from './support/fixtures';

const GAME = '#/queen/play?from=3-4&opponent=perfect&seed=1';
const LESSON = `#/lesson/play?i1=note:Look%20here&i2=${encodeURIComponent(GAME.slice(2))}&name=Anna&item=1`;

/** A real context that renders into a buffer. Like Safari's, it stays suspended until a tap has ended. */
function standInSpeaker() {
  window.speaker = { made: 0, notes: 0, state: 'suspended' };
  const { start } = AudioScheduledSourceNode.prototype;
  for (const source of [OscillatorNode, AudioBufferSourceNode]) {
    source.prototype.start = function (time) {
      speaker.notes++;
      start.call(this, time);
    };
  }
  window.AudioContext = class extends OfflineAudioContext {
    isUnlocked = false;
    waiting = [];
    constructor() {
      super(1, 44100 * 3, 44100);
      speaker.made++;
      speaker.render = () => this.startRendering();
    }
    resume() {
      this.isUnlocked ||= window.event?.type === 'touchend';
      const resumed = new Promise((resolve) => this.waiting.push(resolve));
      if (!this.isUnlocked) return resumed;
      speaker.state = 'running';
      for (const resolve of this.waiting.splice(0)) resolve();
      return resumed;
    }
    async suspend() {
      speaker.state = 'suspended';
    }
  };
}

function standInVoices() {
  window.said = [];
  window.voices = [{ lang: 'en-US', localService: false, name: 'remote' }];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const synthesis = {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push(`${voice.name}: ${text}`),
    cancel: () => said.push('stop'),
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
}

const addVoice = (page) =>
  page.evaluate(() => {
    voices.push({ lang: 'en_GB', localService: true, name: 'local' });
    speechSynthesis.onvoiceschanged();
  });
const speaker = (page, name) => page.evaluate((key) => window.speaker[key], name);
const said = (page) => page.evaluate(() => window.said);

async function toggleSound(tablet) {
  for (const id of ['menu', 'sound', 'menu-sheet/close']) await tablet.tap(id);
}

test('moves are heard softly, a link’s are not, and the speaker rests when idle', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(standInSpeaker);
  await tablet.visit(`${GAME}&moves=1-2.0-2.0-0`);
  // Before any tap, so that no move waits for it.
  await expect.poll(() => speaker(page, 'made')).toBe(1);
  await tablet.open(GAME.replace('3-4', '11-15'));
  await tablet.play('11-14');

  await tablet.open(GAME);
  await tablet.tap('hint');
  expect(await page.evaluate(() => window.speaker)).toMatchObject({ made: 1, notes: 0, state: 'suspended' });
  await tablet.tap(tablet.move('1-2'));
  // Two notes for her move, and two for Pebble's.
  await expect.poll(() => speaker(page, 'notes')).toBe(4);
  await tablet.tap(tablet.move('0-0'));
  await expect.poll(() => speaker(page, 'notes')).toBe(9);
  await expect.poll(() => speaker(page, 'state')).toBe('suspended');

  const { peak, seconds } = await page.evaluate(async () => {
    const samples = (await window.speaker.render()).getChannelData(0);
    const last = samples.findLastIndex((sample) => Math.abs(sample) > 0.001);
    return { peak: samples.reduce((most, sample) => Math.max(most, sample), 0), seconds: last / 44100 };
  });
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.9);
  expect(seconds).toBeLessThan(1);
});

test('muting is remembered, and an embed is silent until its sound is turned on', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(standInSpeaker);
  await tablet.visit(GAME);
  await toggleSound(tablet);
  await tablet.visit(GAME);
  await tablet.tap(tablet.move('1-2'));
  expect(await speaker(page, 'made')).toBe(0);
  await toggleSound(tablet);

  await tablet.visit(`${GAME.replace('perfect', 'human')}&embed=1`);
  await tablet.tap(tablet.move('3-3'));
  expect(await speaker(page, 'made')).toBe(0);
  await toggleSound(tablet);
  await tablet.tap(tablet.move('2-2'));
  await expect.poll(() => speaker(page, 'notes')).toBe(2);
});

test('Read aloud waits for a local voice in the page’s language, and stops with its line', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(standInVoices);
  await tablet.visit(GAME);
  await tablet.settle();
  await expect(tablet.node('read-aloud')).toHaveCount(0);
  await addVoice(page);
  const line = `local: ${await tablet.node('prompt').textContent()}`;
  await tablet.tap('read-aloud');
  expect(await said(page)).toEqual([line]);
  await tablet.tap('hint');
  expect(await said(page)).toEqual([line, 'stop']);
  for (const id of ['read-aloud', 'home']) await tablet.tap(id);
  expect((await said(page)).slice(3)).toEqual(['stop']);

  await tablet.open(`${GAME}&lang=hu`);
  await expect(tablet.node('read-aloud')).toHaveCount(0);
});

test('a lesson reads its items aloud, without the pupil’s name, and makes no sound', async ({
  tablet,
  page,
}) => {
  await page.addInitScript(standInVoices);
  await page.addInitScript(standInSpeaker);
  await tablet.visit(LESSON);
  await addVoice(page);
  for (const id of ['read-aloud', 'lesson/next', 'read-aloud']) await tablet.tap(id);
  const line = await tablet.node('prompt').textContent();
  expect(await said(page)).toEqual(['local: Look here', 'stop', `local: ${line}`]);
  expect(line).not.toContain('Anna');
  await tablet.tap(tablet.move('1-2'));
  expect(await speaker(page, 'made')).toBe(0);
});
