// A list as it was read, with every choice that was made for it, before it goes into a deck.
import { type Child, html, refill } from '../../teacher/dom';
import { isPair, isTooLong, joined, LONGEST_WORD, MOST_ROWS, shortened } from '../deck';
import type { Editor } from '../editor';
import type { List } from '../import';
import { ALL, type Choices, NONE, type Reading, readList } from '../list/read';
import { type Cells, widthOf } from '../list/separators';
import { textIn } from '../text-file';
import { codePageChoice } from './code-pages';
import { button, captioned, choice, enabled, someOf, tick, warning } from './controls';

/** Of a wider table, only these and the chosen columns are shown. */
const FIRST_COLUMNS = 4;
/** More would make one long task. */
const ROWS_AT_ONCE = 25;

function tableOf(editor: Editor, { heading, body, word, face, rows, isDoubtful }: Reading): HTMLElement {
  const lines = (word === ALL ? rows.map((row) => [row.word]) : body).slice(0, MOST_ROWS);
  const roles: Record<number, string> = { [face]: 'face', [Math.max(word, 0)]: 'word' };
  const columns = Array.from({ length: widthOf(lines) }, (_, column) => column).filter(
    (column) => column < FIRST_COLUMNS || column in roles,
  );
  const rowOf = (cells: Cells, look = ''): HTMLElement => {
    const cell = (column: number) =>
      html('td', { class: column in roles ? '' : 'unused', dir: 'auto' }, someOf([cells[column] ?? '']));
    return html('tr', { class: look }, ...columns.map(cell));
  };
  const heads = columns.map((column) =>
    html('th', { scope: 'col' }, editor.say(`column.${roles[column] ?? 'unused'}`)),
  );
  const shown = html('tbody', {}, ...heading.map((cells) => rowOf(cells, 'heading')));
  const addFrom = (first: number): void => {
    const some = lines.slice(first, first + ROWS_AT_ONCE);
    shown.append(...some.map((cells, at) => rowOf(cells, isDoubtful && first + at === 0 ? 'doubtful' : '')));
    if (some.length === ROWS_AT_ONCE)
      requestAnimationFrame(() => shown.isConnected && addFrom(first + some.length));
  };
  addFrom(0);
  return html('table', { 'data-id': 'dobble/table' }, html('thead', {}, html('tr', {}, ...heads)), shown);
}

function choicesOf(editor: Editor, reading: Reading, choose: (choices: Partial<Choices>) => void): Child[] {
  const { heading, body, word, face, separators, separator, hasHeading } = reading;
  const options = separators.map((each) => [each, editor.say(`separator.${each}`)] as const);
  const columns = Array.from({ length: widthOf(body) }, (_, column) => {
    const label =
      heading[heading.length - 1]?.[column] || body.find((cells) => cells[column])?.[column] || '…';
    return [String(column + 1), label] as const;
  });
  const columnChoice = (side: 'word' | 'face', extra: 'all' | 'none', pick: (column: number) => void) => {
    const chosen = reading[side] < 0 ? extra : String(reading[side] + 1);
    const all = [...columns, [extra, editor.say(`column.${extra}`)] as const];
    const take = (value: string) => pick(value === 'all' ? ALL : value === 'none' ? NONE : Number(value) - 1);
    return captioned(
      choice<string>(`dobble/column/${side}`, editor.say(`column.${side}`), all, chosen, take),
    );
  };
  // Choosing the column that the other side has swaps the two.
  const pickWord = (to: number): void =>
    choose({ word: to, face: to === ALL || word === ALL ? undefined : to === face ? word : face });
  const pickFace = (to: number): void => {
    const other = face === NONE ? (word + 1) % columns.length : face;
    choose({ face: to, word: to === word ? other : word });
  };
  return [
    options.length > 1 &&
      captioned(
        choice('dobble/separator', editor.say('separator'), options, separator, (to) =>
          choose({ separator: to, word: undefined, face: undefined }),
        ),
      ),
    tick('dobble/heading', editor.say('heading'), hasHeading, (isOn) => choose({ hasHeading: isOn })),
    reading.isDoubtful &&
      warning('dobble/doubt', editor.say('doubt', { words: someOf(body[0]?.filter(Boolean) ?? [], 3) })),
    columns.length > 1 && columnChoice('word', 'all', pickWord),
    columns.length > 1 && word !== ALL && columnChoice('face', 'none', pickFace),
    reading.hasMarkers &&
      tick('dobble/markers', editor.say('markers'), reading.dropsMarkers, (isOn) =>
        choose({ dropsMarkers: isOn }),
      ),
  ];
}

/** How many rows the deck will get, and which it will not. */
function outcomeOf(editor: Editor, { rows: whole, isCut }: Reading): Child[] {
  const rows = whole.map(shortened);
  const different = joined([], rows);
  const used = different.slice(0, MOST_ROWS);
  const counts = [
    editor.say('rows', { count: used.length }),
    editor.say('pair_count', { count: used.filter(isPair).length }),
  ];
  const repeats = rows.filter((row) => !different.includes(row)).map(({ word }) => word);
  const long = whole.filter(isTooLong).map(({ word }) => word);
  const last = used[used.length - 1]?.word ?? '';
  return [
    html('p', { role: 'status', 'data-id': 'dobble/read' }, counts.join(' · ')),
    (isCut || different.length > MOST_ROWS) &&
      warning('dobble/more', editor.say('more', { limit: MOST_ROWS, words: someOf([last]) })),
    repeats.length > 0 && warning('dobble/repeats', editor.say('repeats', { words: someOf(repeats) })),
    long.length > 0 &&
      warning('dobble/too_long', editor.say('too_long', { limit: LONGEST_WORD, words: someOf(long, 3) })),
  ];
}

export function listPreview(editor: Editor, { name, sheets, bytes }: List): HTMLElement {
  const settings = html('div', { class: 'choices' });
  const sheet = html('div', {
    class: 'read',
    tabindex: 0,
    role: 'group',
    'aria-label': editor.say('preview'),
  });
  const buttons = html('div', { class: 'buttons' });
  let text = bytes ? textIn(bytes) : (sheets[0]?.text ?? '');
  let isDecoded = !bytes || !text.includes('\ufffd');
  let chosen: Partial<Choices> = {};

  const showNext = () => editor.showLists(editor.lists.slice(1));
  const show = (): void => {
    const reading = isDecoded ? readList(text, chosen) : undefined;
    const choose = (choices: Partial<Choices>): void => {
      chosen = { ...chosen, ...choices };
      show();
    };
    const take = (id: string, isNewDeck: boolean, look = '') => {
      const rows = joined([], reading?.rows.map(shortened) ?? []).slice(0, MOST_ROWS);
      const press = (): void => {
        const all = [...rows, ...editor.listPictures];
        if (isNewDeck ? editor.addRows(all, true) : editor.addList(all)) showNext();
      };
      return enabled(button(`dobble/${id}`, editor.say(id), press, look), rows.length > 0);
    };
    refill(settings, ...(reading ? choicesOf(editor, reading, choose) : []));
    refill(sheet, ...(reading ? [...outcomeOf(editor, reading), tableOf(editor, reading)] : []));
    sheet.hidden = !reading;
    refill(
      buttons,
      button('dobble/cancel', editor.tools.words.any('sheet.cancel'), showNext),
      editor.deck.rows.length > 0 && take('append', false),
      take('accept', true, 'primary'),
    );
  };
  const read = (other: string): void => {
    [text, isDecoded, chosen] = [other, true, {}];
    show();
  };

  const names = sheets.map((each, index) => [index, each.name] as const);
  const source = html(
    'div',
    { class: 'source' },
    html('h2', { tabindex: -1, 'data-id': 'dobble/list' }, name || editor.say('pasted')),
    bytes &&
      !isDecoded &&
      codePageChoice(editor, { name, bytes }, (codePage) => read(textIn(bytes, codePage))),
    names.length > 1 &&
      captioned(
        choice('dobble/sheet', editor.say('sheet'), names, 0, (index) => read(sheets[index]?.text ?? '')),
      ),
    settings,
  );
  show();
  return html('div', { class: 'preview' }, html('div', { class: 'halves' }, source, sheet), buttons);
}
