// The class picture: for each task, what the class answered first and where most of it slipped.
import { button, type Child, html, refill } from '../dom';
import type { Item } from '../lesson/answers';
import { itemHeading } from '../lesson/item-words';
import { withKeys } from '../links';
import { Batches } from './batches';
import { type Desk, fullName } from './desk';
import { earlierQuestions } from './earlier';
import { fromResults, type Row } from './marker';
import { commonestFirst, type FirstAction, Tally, type Variant } from './tally';

const MOST_BARS = 5;
/** Where pupils had numbers of their own. */
const MOST_VARIANTS = 3;

/** A first action is wrong, or led someone to the end without a slip, or is only a beginning. */
function barOf({ name, count, wrong, clean }: FirstAction, pupils: number): HTMLElement {
  const [tone, sign] = wrong > 0 ? ['wrong', '✕ '] : clean > 0 ? ['clean', '✓ '] : ['begun', ''];
  const bar = html('span', { class: `bar mark ${tone}` }, String(count));
  bar.style.width = `${(100 * count) / pupils}%`;
  return html('li', {}, html('span', {}, sign + name), html('span', {}, bar));
}

function variantPart({ context }: Desk, id: string, variant: Variant, anyRow: Row): Child[] {
  const { words } = context;
  const { task } = variant;
  const answers = commonestFirst(variant.firsts);
  const [slip] = commonestFirst(variant.slips);
  const go = (show: string): void => {
    const board = withKeys('#/lesson/class', {
      task,
      answers: answers.map(({ moves }) => moves).join('.'),
      counts: answers.map(({ count }) => count).join('.'),
      slip: slip?.moves ?? '',
      show,
    });
    context.go(fromResults(board, anyRow));
  };
  const bars = answers.slice(0, MOST_BARS).map((answer) => barOf(answer, variant.count));
  const others = answers.slice(MOST_BARS).reduce((sum, { count }) => sum + count, 0);
  const alone = context.lessons.setLesson(withKeys('#/lesson/play', { i1: task }));
  return [
    html(
      'div',
      { class: 'pictured' },
      context.posters.thumbnail(task, id),
      html('p', { class: 'quiet' }, 'error' in alone ? alone.error : alone.items[0]?.text),
    ),
    bars.length > 0 && html('ul', { class: 'bars', 'aria-label': words.say('picture.first') }, ...bars),
    others > 0 && html('p', { class: 'quiet' }, words.say('picture.others', { count: others })),
    slip &&
      html(
        'p',
        { 'data-id': `teacher/${id}/commonest` },
        words.say(slip.round ? 'picture.slip_in_round' : 'picture.slip', {
          answer: slip.name,
          count: slip.count,
          round: slip.round ?? 0,
        }),
      ),
    html(
      'div',
      { class: 'line screen-only' },
      button(`${id}/board`, words.say('picture.board'), () => go('')),
      slip && button(`${id}/slip`, words.any('lesson.class.slip'), () => go('slip')),
    ),
  ];
}

function taskPart(
  desk: Desk,
  number: number,
  { solved, pupils, shown, variants }: Tally,
  anyRow: Row,
): Child[] {
  const { words } = desk.context;
  const more = variants.size - MOST_VARIANTS;
  return [
    html(
      'p',
      {},
      words.say('picture.solved', { solved, pupils }),
      shown > 0 && ` ${words.say('picture.shown', { count: shown })}`,
    ),
    ...commonestFirst(variants)
      .slice(0, MOST_VARIANTS)
      .flatMap((variant, index) => variantPart(desk, `picture/${number}/${index}`, variant, anyRow)),
    more > 0 && html('p', { class: 'quiet' }, words.say('picture.variants', { count: more })),
  ];
}

function sentenceLine({ context, isHidden }: Desk, row: Row, sentence = ''): HTMLElement {
  if (!sentence) return html('p', { hidden: '' });
  return html('p', {}, !isHidden && html('strong', {}, `${fullName(context, row)}: `), sentence);
}

const sentenceList = (question: string, ...lines: HTMLElement[]): HTMLElement =>
  html('div', { class: 'sentences', tabindex: 0, role: 'group', 'aria-label': question }, ...lines);

function earlierCards(desk: Desk, rows: Row[]): HTMLElement[] {
  return [...earlierQuestions(rows)].map(([key, question]) =>
    html(
      'section',
      { class: 'card stack', 'data-id': 'teacher/picture/earlier' },
      html('h3', {}, desk.context.words.say('results.earlier')),
      html('p', { class: 'quiet' }, question),
      sentenceList(
        question,
        ...rows
          .filter(({ earlier }) => earlier.has(key))
          .map((row) => sentenceLine(desk, row, row.earlier.get(key)?.sentence)),
      ),
    ),
  );
}

export class ClassPicture {
  readonly element = html('div', { class: 'stack' });
  /** Both by the item's place in the lesson. */
  private readonly tasks = new Map<number, { tally: Tally; card: HTMLElement; heading: HTMLElement }>();
  private readonly questions = new Map<number, Batches>();
  private readonly cards = html('div', { class: 'cards' });
  private earlier: HTMLElement[] = [];

  constructor(
    private readonly desk: Desk,
    items: Item[],
  ) {
    const { words } = desk.context;
    const cards = items.flatMap((item, place) => {
      if (item.kind !== 'task' && item.kind !== 'question') return [];
      const heading = html('h3', {}, `${place + 1}. ${itemHeading(words, item)}`);
      const card = html(
        'section',
        { class: 'card stack', 'data-id': `teacher/picture/${place + 1}` },
        heading,
      );
      if (item.kind === 'task') {
        this.tasks.set(place, { tally: new Tally(), card, heading });
        return card;
      }
      const list = sentenceList(item.text);
      card.append(html('p', { class: 'quiet' }, item.text), list);
      this.questions.set(place, new Batches(list, () => html('div')));
      return card;
    });
    this.cards.append(...cards);
    refill(
      this.element,
      html(
        'div',
        { class: 'stack lead-in' },
        html('h2', {}, words.any('lesson.class')),
        this.tasks.size > 0 && html('p', { class: 'quiet' }, words.say('picture.first')),
      ),
      this.cards,
    );
  }

  /** Counts the row at that place of the grid, in place of the one that was there. */
  count(index: number, row: Row, before?: Row): void {
    for (const [place, { tally }] of this.tasks) {
      const [mark, old] = [row.marks[place], before?.marks[place]];
      if (typeof mark === 'object') tally.count(mark, 1);
      if (typeof old === 'object') tally.count(old, -1);
    }
    for (const [place, list] of this.questions)
      list.put(index, sentenceLine(this.desk, row, String(row.marks[place] ?? '')));
  }

  draw(rows: Row[]): void {
    const [anyRow] = rows;
    if (!anyRow) return;
    for (const card of this.earlier) card.remove();
    this.earlier = earlierCards(this.desk, rows);
    this.cards.append(...this.earlier);
    this.element.hidden = !this.cards.firstChild;
    for (const [place, { tally, card, heading }] of this.tasks)
      refill(card, heading, ...taskPart(this.desk, place + 1, tally, anyRow));
  }
}
