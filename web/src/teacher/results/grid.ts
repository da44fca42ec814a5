import type { Context } from '../context';
import { html } from '../dom';
import type { Lesson, Mark } from '../lesson/answers';
import { itemHeading } from '../lesson/item-words';
import { withKeys } from '../links';
import type { Words } from '../words';
import { type Cell, spreadsheet } from './cells';
import type { LessonRow } from './collect';
import { type Naming, nameOf, pupilRow } from './names';

const SIGNS = { clean: '✓', solved: '✓', wrong: '✕', begun: '…', untried: '–' };
const HINTED = '?';

function standing({ solved, tries, actions }: Mark): keyof typeof SIGNS {
  if (solved) return tries === 1 ? 'clean' : 'solved';
  if (tries > 0) return 'wrong';
  return actions > 0 ? 'begun' : 'untried';
}

/** A tick or a cross, with the tries where there were several, and a mark for hints. */
export function markSign(words: Words, mark: Mark): HTMLElement {
  const kind = standing(mark);
  const label = words.say('mark', {
    standing: words.say(`mark.${kind}`),
    tries: mark.tries,
    hints: mark.hints,
  });
  const sign = `${SIGNS[kind]}${mark.tries > 1 ? mark.tries : ''}${mark.hints > 0 ? HINTED : ''}`;
  return html('span', { class: `mark ${kind}`, role: 'img', 'aria-label': label }, sign);
}

const tasksOf = ({ marks }: LessonRow): Mark[] => marks.filter((mark) => typeof mark !== 'string');
const solvedBy = (row: LessonRow): number => tasksOf(row).filter(({ solved }) => solved).length;

/** Pupils by tasks. A name replays the hand-in, and a cell opens it at that task. */
export function grid(context: Context, lesson: Lesson, rows: LessonRow[], naming: Naming): HTMLElement {
  const { words } = context;
  const tasks = lesson.items.flatMap((item, index) =>
    item.kind === 'task' ? { item, number: index + 1 } : [],
  );
  const body = rows.map((row, index) => {
    const line = pupilRow(
      words,
      naming,
      row,
      index,
      naming.isHidden ? undefined : context.inLanguage(row.link),
    );
    const cells = tasksOf(row).map((mark, column) =>
      html('td', { 'data-item': tasks[column]?.number ?? 1 }, markSign(words, mark)),
    );
    line.append(html('td', {}, `${solvedBy(row)} / ${tasks.length}`), ...cells);
    line.addEventListener('click', ({ target }) => {
      const item = (target as Element).closest('td')?.dataset.item;
      if (item && !naming.isHidden) context.go(withKeys(row.link, { item }));
    });
    return line;
  });
  const head = html(
    'tr',
    {},
    html('th', { scope: 'col' }, words.say('results.name')),
    html('th', { scope: 'col' }, words.say('results.solved')),
    ...tasks.map(({ item, number }) =>
      html('th', { scope: 'col', title: itemHeading(words, item) }, String(number)),
    ),
  );
  const table = html(
    'table',
    { class: 'grid', 'data-id': 'teacher/grid' },
    html('thead', {}, head),
    html('tbody', {}, ...body),
  );
  return html(
    'div',
    { class: 'stack' },
    html('div', { class: 'sideways', tabindex: 0, role: 'group', 'aria-label': lesson.shownTitle }, table),
    html('p', { class: 'quiet' }, words.say('results.legend', { tick: SIGNS.solved, cross: SIGNS.wrong })),
  );
}

/** A task has 1 or 0, then its tries and its hints, and a question has its sentence. */
export function gridExport(context: Context, lesson: Lesson, rows: LessonRow[]): HTMLElement {
  const { words } = context;
  const heads = lesson.items.flatMap((item, index) => {
    const number = `${index + 1}.`;
    if (item.kind === 'question') return `${number} ${item.text}`;
    if (item.kind !== 'task') return [];
    return [itemHeading(words, item), words.say('results.tries'), words.say('results.hints')].map(
      (text) => `${number} ${text}`,
    );
  });
  const cells = rows.map((row): Cell[] => [
    nameOf(words, row),
    solvedBy(row),
    Math.round((100 * solvedBy(row)) / Math.max(tasksOf(row).length, 1)),
    ...row.marks.flatMap((mark, index): Cell[] => {
      if (typeof mark !== 'string') return [Number(mark.solved), mark.tries, mark.hints];
      return lesson.items[index]?.kind === 'question' ? [mark] : [];
    }),
    context.address(row.link),
  ]);
  const first = [words.say('results.name'), words.say('results.solved'), '%', ...heads, words.say('link')];
  return spreadsheet(context, 'grid/cells', lesson.shownTitle, [first, ...cells]);
}
