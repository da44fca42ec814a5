import type { Verdict } from './answers';
import type { Context } from './context';
import { copyBox } from './copy';
import { button, type Child, html, labelled, refill } from './dom';
import { type Entry, readPaste } from './paste';
import { describeSetup, noteList, outcomeBadge } from './verdict';

interface Result {
  name: string;
  verdict: Verdict;
}

const COLUMNS = ['name', 'game', 'outcome', 'hints', 'undos', 'notes'];
const MOST_ENTRIES = 1000;
const LONGEST_PASTE = 1_000_000;
const TYPING_PAUSE_MS = 200;
const EXCERPT = 60;

/** Outlives the sheet, so that closing it by mistake loses nothing. It is never stored or sent. */
let pasted = '';

/** A spreadsheet would run a cell that starts like a formula. */
const asCell = (text: string): string => text.replace(/\s+/g, ' ').replace(/^[=+@"-]/, "'$&");

function forSpreadsheet(context: Context, results: Result[]): string {
  const { words } = context;
  const rows = results.map(({ name, verdict }) => [
    name,
    `${words.any(`${verdict.game}.title`)}: ${describeSetup(words, verdict)}`,
    words.tell(verdict.outcome),
    String(verdict.hints),
    String(verdict.undos),
    verdict.notes.map((note) => words.tell(note)).join(' '),
    context.address(verdict.link),
  ]);
  const heads = [...COLUMNS.map((column) => words.say(`results.${column}`)), words.say('link')];
  return [heads, ...rows].map((row) => row.map(asCell).join('\t')).join('\n');
}

function table(context: Context, results: Result[]): HTMLElement {
  const { words } = context;
  const heads = COLUMNS.map((column) => words.say(`results.${column}`));
  const rows = results.map(({ name, verdict }) => {
    // Always this copy of Kavics, whatever site the pasted link named.
    const replay = { href: context.address(verdict.link), target: '_blank', rel: 'noopener' };
    const count = (column: number, value: number) =>
      html('td', { 'data-head': heads[column] ?? '' }, String(value));
    return html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      html(
        'td',
        {},
        html('a', replay, words.any(`${verdict.game}.title`)),
        html('div', { class: 'quiet' }, describeSetup(words, verdict)),
      ),
      html('td', {}, outcomeBadge(words, verdict)),
      count(3, verdict.hints),
      count(4, verdict.undos),
      html('td', {}, noteList(words, verdict)),
    );
  });
  const head = html('tr', {}, ...heads.map((text) => html('th', { scope: 'col' }, text)));
  return html(
    'table',
    { class: 'results', 'data-id': 'teacher/table' },
    html('thead', {}, head),
    html('tbody', {}, ...rows),
  );
}

function report(context: Context, entries: Entry[]): Child[] {
  const { words } = context;
  const results: Result[] = [];
  const problems: string[] = [];
  for (const { line, name, link } of entries.slice(0, MOST_ENTRIES)) {
    const verdict = link ? context.engine.judge(link) : { error: words.say('results.no_link') };
    const shown = name || words.say('results.no_name', { line });
    if ('error' in verdict) {
      const text = shown.length > EXCERPT ? `${shown.slice(0, EXCERPT)}…` : shown;
      problems.push(words.say('results.bad_line', { line, text, reason: verdict.error }));
    } else {
      results.push({ name: shown, verdict });
    }
  }
  if (entries.length > MOST_ENTRIES) problems.unshift(words.say('results.too_many', { limit: MOST_ENTRIES }));
  const alert =
    problems.length > 0 && html('div', { role: 'alert' }, ...problems.map((text) => html('p', {}, text)));
  if (results.length === 0) return [alert];
  const finished = results.filter(({ verdict }) => verdict.over).length;
  return [
    alert,
    html('h2', {}, words.say('results.count', { games: results.length, finished })),
    table(context, results),
    html(
      'div',
      { class: 'actions screen-only' },
      copyBox(words, 'cells', words.say('results.cells'), forSpreadsheet(context, results)),
      button('print', words.say('print'), () => print()),
    ),
  ];
}

export function resultsPage(context: Context): HTMLElement {
  const { words } = context;
  const example = words.say('results.example');
  const field = html('textarea', {
    rows: 4,
    spellcheck: 'false',
    placeholder: example,
    'data-id': 'teacher/paste',
  });
  const output = html('div', { class: 'stack' });
  const show = (): void => {
    if (pasted.length <= LONGEST_PASTE) refill(output, ...report(context, readPaste(pasted)));
    else
      refill(output, html('p', { role: 'alert' }, words.say('results.too_long', { limit: LONGEST_PASTE })));
  };
  let timer = 0;
  field.value = pasted;
  field.addEventListener('input', () => {
    pasted = field.value;
    clearTimeout(timer);
    timer = window.setTimeout(show, TYPING_PAUSE_MS);
  });
  show();
  return html(
    'div',
    { class: 'stack' },
    html('p', { class: 'screen-only' }, words.say('results.intro')),
    html('div', { class: 'screen-only' }, labelled(words.say('results.paste'), field)),
    html('p', { class: 'note' }, words.say('results.no_proof')),
    output,
  );
}
