// The ready lessons that are made of levels, from the title page to Results, by touch.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectNames, handIn, newDevice, paste, RESULTS } from './results-support';
import { expect, test } from './support/fixtures';
import { ROOT } from './support/server';

const PINNED = readFileSync(join(ROOT, 'tests/fixtures/lessons.txt'), 'utf8').split('\n');
const SENTENCE = 'I always have a reply.';

/** The controls to tap before the one that makes the move. */
const CHOICES = {
  flip: (flip) => [...flip].flatMap((digit, corner) => (digit === '1' ? `coins/corner/${corner}` : [])),
  mark: (places) => places.split('-').map((place) => `queen/${Math.floor(place / 100)}-${place % 100}`),
  piece: (steps) => steps.split('_').map((step) => `pad/${step}`),
};

async function solve(tablet, line) {
  const [, , link, solution] = line.split(' ');
  const [, kind] = /kind=(\w+)/.exec(link);
  for (const action of solution.split('.')) {
    for (const id of CHOICES[kind]?.(action) ?? []) await tablet.tap(id);
    await tablet.tap(['mark', 'piece'].includes(kind) ? 'task/check' : tablet.move(action).first());
  }
}

for (const ready of [5, 6, 7]) {
  test(`ready lesson ${ready} is solved with Anna's own numbers, and marked in Results`, async ({
    tablet,
    browser,
  }) => {
    test.slow();
    await tablet.visit(`#/lesson/play?ready=${ready}&numbers=own`);
    await tablet.node('lesson/name').fill('Anna');
    await tablet.tap('lesson/start');
    const { items, answers } = (await tablet.state()).lesson;
    for (let item = 1; item <= items; item++) {
      await expect.poll(async () => (await tablet.state()).lesson.item).toBe(item);
      const kind = answers.find(({ number }) => number === item)?.kind;
      const line = PINNED.find((each) => each.startsWith(`${ready}.${item} Anna `));
      if (kind === 'task') await solve(tablet, line);
      if (kind === 'question') await tablet.node('lesson/sentence').fill(SENTENCE);
      if (item < items) await tablet.tap('lesson/next');
    }
    expect((await tablet.state()).lesson.score).toBe(100);

    const teacher = await newDevice(browser, tablet.url);
    await teacher.visit(RESULTS);
    await paste(teacher, await handIn(tablet));
    await expectNames(teacher.page, ['Anna']);
    const marks = teacher.page.locator('[data-pupil] [data-item]', { hasText: '✓' });
    await expect(marks).toHaveCount(answers.filter(({ kind }) => kind === 'task').length);
    await expect(teacher.page.getByRole('dialog')).toContainText(SENTENCE);
    await teacher.page.context().close();
  });
}
