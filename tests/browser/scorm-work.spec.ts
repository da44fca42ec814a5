// A package in a stand-in for Moodle: the pupil's answers. scorm.spec.ts has the grade.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from './scorm/support';
import { ROOT } from './support/server';

const fixture = (version) =>
  JSON.parse(readFileSync(join(ROOT, `tests/fixtures/scorm-v${version}.json`), 'utf8'));
const keysOf = async (pupil) => new URLSearchParams((await pupil.call('state')).link.split('?')[1]);

/** 1,000 letters that hardly compress. */
const essay = (seed) =>
  [...createHash('shake256', { outputLength: 1000 }).update(String(seed)).digest()]
    .map((byte) => 'aábcdeéfghiíjklmnoóöőprstuúüűvz&'[byte % 32])
    .join('');

for (const version of [1, 2]) {
  for (const kept of fixture(version)) {
    test(`version ${version} of suspend_data opens whole, and again once rewritten: ${kept.lesson}`, async ({
      pupil,
      lms,
    }) => {
      lms.link = kept.lesson;
      lms.student.name = 'Kiss, Anna';
      lms.newAttempt({
        'cmi.suspend_data': kept.suspend_data,
        'cmi.core.score.raw': kept.score,
        'cmi.core.lesson_status': kept.status,
      });
      for (let launch = 0; launch < 2; launch++) {
        await pupil.enterAfresh();
        const { tasks, solved, item } = kept;
        expect(await pupil.progress()).toMatchObject({ solved, item });
        expect(await pupil.progressByMessage()).toMatchObject({ tasks, solved, item });
        expect(await pupil.sentences()).toContain(kept.sentence);
        const keys = await keysOf(pupil);
        expect([...keys].filter(([key]) => /^h(_|\d)/.test(key))).toHaveLength(1);
        expect(keys.get('name')).toBe(kept.lesson.includes('numbers=own') ? kept.name : 'Kiss, Anna');
        await expect(pupil.notice).toBeEmpty();
        await expect.poll(() => lms.interactions.length).toBeGreaterThan(0);
        await pupil.exit();
        expect(lms.record['cmi.suspend_data']).toMatch(/^2:/);
        expect(lms.grade).toEqual([kept.score, kept.status]);
      }
    });
  }
}

test('a replaced package keeps each answer with its item, in the lesson and in the report', async ({
  pupil,
  lms,
}) => {
  await pupil.enter();
  await pupil.play('6-2');
  await pupil.write(2, 'Because');
  await pupil.goTo(3);
  await pupil.exit();

  const first = lms.link;
  lms.link = '#/lesson/play?id=other&i1=ask:Why&i2=1.8';
  await pupil.enterAfresh();
  expect(await pupil.progress()).toMatchObject({ solved: [false], tried: [false] });
  expect(await pupil.sentences()).toEqual(['Because']);
  await pupil.exit();
  expect(lms.grade).toEqual(['50', 'incomplete']);
  expect(lms.interactions).toEqual([
    ['task-1', '6-2', 'correct'],
    ['question-1', 'Because', 'neutral'],
    ['task-3', undefined, undefined],
    ['task-2', undefined, undefined],
  ]);

  lms.link = first;
  await pupil.enterAfresh();
  expect((await pupil.progress()).solved).toEqual([true, false]);
});

test('version 1 data that does not fit a replaced package is no obstacle', async ({ pupil, lms }) => {
  lms.link = '#/lesson/play?i1=1.6&i2=2.2&i3=1.11';
  lms.newAttempt({ 'cmi.suspend_data': fixture(1)[0].suspend_data, 'cmi.core.score.raw': '25' });
  await pupil.enter();
  await pupil.goTo(1);
  await pupil.play('13-5');
  await expect.poll(() => lms.grade).toEqual(['33', 'incomplete']);
});

test('data that cannot be read is said, and stays until there is new work', async ({ pupil, lms }) => {
  const refused = `2:${deflateRawSync('h_x=many').toString('base64')}`;
  for (const data of [fixture(2)[0].suspend_data.slice(0, 60), '3:later', refused]) {
    lms.newAttempt({ 'cmi.suspend_data': data, 'cmi.core.score.raw': '25' });
    await pupil.enterAfresh();
    await expect(pupil.notice).toContainText('could not be read');
    await pupil.exit();
    expect(lms.record).toMatchObject({ 'cmi.suspend_data': data, 'cmi.core.score.raw': '25' });
  }
  await pupil.enter();
  await pupil.play('6-2');
  await expect.poll(() => lms.record['cmi.suspend_data']).toMatch(/^2:/);
  await expect(pupil.notice).toBeEmpty();
});

test('in one tab, a namesake and a new attempt each begin with nothing', async ({ pupil, lms }) => {
  const begin = async () => {
    await pupil.enter();
    expect(await pupil.progress()).toMatchObject({ tried: [false, false], item: 1 });
    const who = (await keysOf(pupil)).get('who');
    await pupil.play('6-2');
    await expect.poll(() => lms.grade[0]).toBe('50');
    await pupil.exit();
    return who;
  };
  const anna = await begin();
  lms.newAttempt();
  expect(await begin()).toBe(anna);
  lms.student = { ...lms.student, id: 'anna2' };
  expect(await begin()).not.toBe(anna);
});

test('the teacher reads a long answer whole, in parts of 255', async ({ pupil, lms }) => {
  const responses = () =>
    lms.interactions.filter(([id]) => id.startsWith('question-2')).map(([, text]) => text);
  const sentence = `${essay(1).slice(0, 254)}😀${essay(2).slice(0, 700)}`;
  await pupil.enter();
  await pupil.write(2, sentence);
  await pupil.exit();
  expect(responses().join('')).toBe(sentence);
  await pupil.enter();
  await pupil.write(2, 'Short');
  await pupil.exit();
  expect(responses()).toEqual(['Short', '', '', '']);
});

test('with 29 long answers the task is kept, and as many answers as the LMS takes', async ({
  pupil,
  lms,
}) => {
  const essays = Array.from({ length: 29 }, (_, index) => essay(index));
  lms.link = `#/lesson/play?${essays.map((_, index) => `i${index + 1}=ask:Q${index}`).join('&')}&i30=1.3`;
  const reopen = async () => {
    await pupil.enterAfresh();
    expect((await pupil.progress()).solved).toEqual([true]);
    const sentences = await pupil.sentences();
    const count = sentences.filter(Boolean).length;
    expect(sentences.slice(0, count)).toEqual(essays.slice(0, count));
    return count;
  };
  lms.longest = 64_000;
  await pupil.enter();
  const written = essays.map((text, index) => `a${index + 1}=${encodeURIComponent(text)}`);
  await pupil.call('open', `${(await pupil.call('state')).link}&item=30&${written.join('&')}`);
  await pupil.play('6-2');
  await expect.poll(() => lms.grade).toEqual(['100', 'completed']);
  await expect(pupil.notice).toBeEmpty();
  await pupil.exit();
  const whole = lms.record['cmi.suspend_data'];
  expect(await reopen()).toBe(29);
  await pupil.exit();

  // An LMS that holds to the standard.
  lms.longest = 4096;
  await pupil.enter();
  await expect(pupil.notice).toContainText('next time: 4–29.');
  await pupil.exit();
  expect(await reopen()).toBe(3);
  await pupil.exit();
  expect(lms.interactions[28]).toEqual(['question-29', essays[28].slice(0, 255), 'neutral']);

  // One that takes it all, and cuts it off on the server.
  lms.record['cmi.suspend_data'] = whole.slice(0, 4096);
  expect(await reopen()).toBe(3);
  await expect(pupil.notice).toContainText('could not be read');
});
