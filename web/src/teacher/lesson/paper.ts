import type { Context } from '../context';
import { button, type Child, html } from '../dom';
import { paragraph } from '../guide';
import { nameLine, Preview, paperHeading } from '../preview';
import { proofTree } from '../proof';
import { qrCode } from '../qr';
import type { Item, Lesson, Printed } from './answers';
import { itemHeading, itemNumbers, planNotes } from './item-words';

/** Nobody writes on a key's pictures. */
const KEY_SCALE = 0.75;
const QUESTION_LINES = 3;
/** A code grows with its link, so that a camera can still tell its squares apart. */
const SQUARE_MM = 0.5;
/** This link makes a code of 45 mm. A longer one gets none. */
const LONGEST_CODED = 586;

/** The address that opens an item alone, if it has one that works on another device. */
const addressOf = (context: Context, { link }: Item): string =>
  link === undefined || context.isLocal ? '' : context.address(context.inLanguage(link));

function printedCode({ words }: Context, address: string): SVGElement {
  const code = qrCode(address, words.say('qr'));
  const squares = Number(code.getAttribute('viewBox')?.split(' ')[2]);
  code.style.width = `${squares * SQUARE_MM}mm`;
  return code;
}

function printedOf({ lessons }: Context, { link }: Item): Printed {
  const printed = link === undefined ? undefined : lessons.printed(link);
  return printed && !('error' in printed) ? printed : { rules: [] };
}

/** One for each round. Where there are several, the key has each one's answer under it. */
function picturesOf({ posters }: Context, item: Item, { task, figure }: Printed, isKey: boolean): Child {
  const { link } = item;
  const hasPicture = task ? !(isKey && task.proof) : figure !== undefined && !isKey;
  if (!hasPicture || link === undefined) return undefined;
  const answers = (task?.answer ?? '').split('\n');
  const hasRounds = (task?.rounds ?? 1) > 1;
  const figures = answers.map((answer, round) =>
    html(
      'figure',
      {},
      posters.printed({ link, round, isKey }, isKey ? answer : (item.name ?? ''), isKey ? KEY_SCALE : 1),
      isKey && hasRounds && html('figcaption', { class: 'answer' }, answer),
    ),
  );
  return html('div', { class: hasRounds ? 'pictures rounds' : 'pictures' }, ...figures);
}

function keyEntry(context: Context, item: Item, heading: string): Child[] {
  const printed = printedOf(context, item);
  const { task } = printed;
  const answer = task ? task.rounds === 1 && task.answer : item.answer;
  const text = html(
    'div',
    { class: 'words' },
    html('strong', {}, heading),
    html('p', {}, task?.question ?? item.text),
    printed.figure && html('p', {}, printed.figure),
    answer && html('p', { class: 'answer' }, answer),
    ...(task?.proof ? proofTree(context.words, item.game, task.proof) : []),
  );
  return [html('div', { class: 'work' }, text, picturesOf(context, item, printed, true))];
}

function sheetEntry(context: Context, item: Item, heading: string, address: string): Child[] {
  const printed = printedOf(context, item);
  const { task } = printed;
  const isTooLong = address.length > LONGEST_CODED;
  const lines = task?.lines ?? (item.kind === 'question' ? QUESTION_LINES : 0);
  // On a screen the question states a changed rule, which paper has in its box.
  const question = task?.question.replace(printed.rules[0] ?? '', '') ?? item.text;
  const text = html(
    'div',
    { class: 'words' },
    html('strong', {}, heading),
    html('p', {}, question),
    printed.figure && html('p', {}, printed.figure),
    item.kind === 'figure' &&
      printed.figure === undefined &&
      html('p', {}, context.words.say('sheet.on_screen')),
    isTooLong && html('p', {}, context.words.say('sheet.ask_link')),
    ...Array.from({ length: lines }, () => html('p', { class: 'ruled' })),
  );
  return [
    html('div', { class: 'work' }, text, picturesOf(context, item, printed, false)),
    address !== '' && !isTooLong && printedCode(context, address),
  ];
}

/**
 * A lesson's worksheet, or its key with the teacher's notes. Everyone has the same numbers on paper. A lesson of
 * one game has a single code, for the link `play`, and no need to name that game over each item.
 */
export function printedLesson(context: Context, lesson: Lesson, isKey: boolean, play = ''): HTMLElement {
  const { words } = context;
  // A rule is printed where it begins to hold.
  let inForce: string[] = [];
  const entry = (item: Item): HTMLElement => {
    const { rules, task } = printedOf(context, item);
    const heading = itemHeading(words, { ...item, game: play ? '' : item.game, name: task?.title });
    const added = rules.filter((rule) => !inForce.includes(rule));
    // Only a new box ends the one before it.
    const fresh = added.length === 0 && rules.length < inForce.length ? rules : added;
    if (rules.length > 0) inForce = rules;
    const parts = isKey
      ? keyEntry(context, item, heading)
      : sheetEntry(context, item, heading, play ? '' : addressOf(context, item));
    return html(
      'li',
      { 'data-kind': item.kind },
      !isKey && fresh.length > 0 && html('p', { class: 'rules' }, fresh.join(' ')),
      html('div', { class: 'entry' }, html('b', {}, `${item.number}.`), ...parts),
    );
  };
  const code = play !== '' && !context.isLocal && printedCode(context, context.address(play));
  const notes = [...planNotes(words, lesson).map(paragraph), lesson.notes && html('p', {}, lesson.notes)];
  return html(
    'div',
    { class: isKey ? 'paper key' : 'paper', 'data-id': isKey ? 'teacher/key' : 'teacher/sheet' },
    isKey
      ? paperHeading(words, words.say('sheet.key'), lesson.shownTitle)
      : paperHeading(words, words.say('sheet.title'), lesson.shownTitle, nameLine(words), code),
    html('ol', {}, ...lesson.items.filter(({ given }) => given).map(entry)),
    isKey && html('div', { class: 'plan' }, ...notes),
  );
}

export function lessonPaper(context: Context, lesson: Lesson, leave: () => void): HTMLElement {
  const { words } = context;
  const preview = new Preview(
    context,
    words.say('sheet.title'),
    button('editor/back', words.any('lesson.back'), leave),
  );
  preview.show(printedLesson(context, lesson, false), printedLesson(context, lesson, true));
  const uncoded = lesson.items
    .filter((item) => item.given && addressOf(context, item).length > LONGEST_CODED)
    .map(({ number }) => number);
  const note =
    uncoded.length > 0 &&
    html(
      'p',
      { class: 'note screen-only', 'data-id': 'teacher/sheet/uncoded' },
      words.say('sheet.uncoded', { items: itemNumbers(words, uncoded) }),
    );
  return html('div', { class: 'stack' }, preview.controls, note, preview.desk);
}
