// The class picture: for each task, what the class answered first and where most of it slipped.
import type { Context } from '../context';
import { button, type Child, html } from '../dom';
import type { Choice, Item, Lesson, Mark } from '../lesson/answers';
import { itemHeading } from '../lesson/item-words';
import { withKeys } from '../links';
import type { LessonRow } from './collect';
import { type Naming, nameOf } from './names';

const MOST_BARS = 5;
/** Where pupils had numbers of their own. */
const MOST_VARIANTS = 3;

/** Commonest first. What has no key is left out. */
function grouped<Thing>(things: Thing[], keyOf: (thing: Thing) => string | undefined): Thing[][] {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), thing]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

/** A first action is wrong, or led someone to the end without a slip, or is only a beginning. */
function toneOf(marks: Mark[]): string {
  if (marks.some(({ first, slip }) => slip?.moves === first?.moves)) return 'wrong';
  return marks.some(({ solved, slip }) => solved && !slip) ? 'clean' : 'begun';
}

/** Of pupils who all had the same numbers. */
function variant(context: Context, id: string, marks: Mark[]): Child[] {
  const { words } = context;
  const task = marks[0]?.task ?? '';
  const answers = grouped(marks, ({ first }) => first?.moves).map((group) => ({
    ...(group[0]?.first as Choice),
    count: group.length,
    tone: toneOf(group),
  }));
  // The same move in another position is another slip.
  const [slipped] = grouped(marks, ({ slip }) => slip?.moves);
  const slip = slipped?.[0]?.slip;
  const board = withKeys('#/lesson/class', {
    task,
    answers: answers.map(({ moves }) => moves).join('.'),
    counts: answers.map(({ count }) => count).join('.'),
    slip: slip?.moves ?? '',
  });
  const bars = answers.slice(0, MOST_BARS).map(({ name, count, tone }) => {
    const bar = html('span', { class: `bar mark ${tone}` }, String(count));
    bar.style.width = `${(100 * count) / marks.length}%`;
    const sign = { wrong: '✕ ', clean: '✓ ' }[tone] ?? '';
    return html('li', {}, html('span', {}, sign + name), html('span', {}, bar));
  });
  const others = answers.slice(MOST_BARS).reduce((sum, { count }) => sum + count, 0);
  const alone = context.lessons.setLesson(withKeys('#/lesson/play', { i1: task }));
  return [
    html('p', { class: 'quiet' }, 'error' in alone ? alone.error : alone.items[0]?.text),
    bars.length > 0 && html('ul', { class: 'bars', 'aria-label': words.say('picture.first') }, ...bars),
    others > 0 && html('p', { class: 'quiet' }, words.say('picture.others', { count: others })),
    slip &&
      html(
        'p',
        { 'data-id': `teacher/${id}/commonest` },
        words.say('picture.slip', { answer: slip.name, count: slipped.length }),
      ),
    html(
      'div',
      { class: 'line screen-only' },
      button(`${id}/board`, words.say('picture.board'), () => context.go(board)),
      slip && button(`${id}/slip`, words.any('lesson.class.slip'), () => context.go(`${board}&show=slip`)),
    ),
  ];
}

function taskCard(context: Context, number: number, marks: Mark[]): Child[] {
  const { words } = context;
  const solved = marks.filter((mark) => mark.solved).length;
  const variants = grouped(marks, ({ task }) => task);
  return [
    html('p', {}, words.say('picture.solved', { solved, pupils: marks.length })),
    ...variants
      .slice(0, MOST_VARIANTS)
      .flatMap((group, index) => variant(context, `picture/${number}/${index}`, group)),
    variants.length > MOST_VARIANTS &&
      html(
        'p',
        { class: 'quiet' },
        words.say('picture.variants', { count: variants.length - MOST_VARIANTS }),
      ),
  ];
}

function questionCard(
  { words }: Context,
  item: Item,
  index: number,
  rows: LessonRow[],
  naming: Naming,
): Child[] {
  const sentences = rows.flatMap((row) => {
    const name = !naming.isHidden && html('strong', {}, `${nameOf(words, row)}: `);
    return row.marks[index] ? html('li', {}, name, String(row.marks[index])) : [];
  });
  return [html('p', { class: 'quiet' }, item.text), html('ul', { class: 'notes' }, ...sentences)];
}

export function classPicture(
  context: Context,
  lesson: Lesson,
  rows: LessonRow[],
  naming: Naming,
): HTMLElement {
  const cards = lesson.items.map((item, index) => {
    if (item.kind !== 'task' && item.kind !== 'question') return false;
    const content =
      item.kind === 'task'
        ? taskCard(
            context,
            index + 1,
            rows.map(({ marks }) => marks[index] as Mark),
          )
        : questionCard(context, item, index, rows, naming);
    const heading = html('h3', {}, `${index + 1}. ${itemHeading(context.words, item)}`);
    return html(
      'section',
      { class: 'card stack', 'data-id': `teacher/picture/${index + 1}` },
      heading,
      ...content,
    );
  });
  return html('div', { class: 'cards' }, ...cards);
}
