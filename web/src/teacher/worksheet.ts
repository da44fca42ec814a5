import { printPage } from '../hand-over';
import type { Exercise, Row, Worksheet } from './answers';
import type { Context } from './context';
import { button, html, refill, select } from './dom';
import { drawCell, drawLines } from './figures';
import { qrCode } from './qr';
import type { Words } from './words';

/** The width of `.paper`, in pixels. */
const PAPER = (206 * 96) / 25.4;
const USUAL_EM = 17;

/** The preview is the printed page, as large as the text round it but never wider than `ruler`. */
export function fitPaper(desk: HTMLElement, ruler: HTMLElement): void {
  new ResizeObserver(() => {
    if (ruler.offsetWidth === 0) return;
    const wanted = Number.parseFloat(getComputedStyle(ruler).fontSize) / USUAL_EM;
    desk.style.setProperty('--fit', String(Math.min((ruler.offsetWidth - 1) / PAPER, wanted)));
  }).observe(ruler);
}

/** Rows that start again under the same heading are a second table. */
function tablesOf(rows: Row[]): Row[][] {
  const tables: Row[][] = [];
  for (const row of rows) {
    const last = tables[tables.length - 1];
    if (last && (row.label === '' || row.label !== last[0]?.label || last.length === 1)) last.push(row);
    else tables.push([row]);
  }
  return tables;
}

function table(words: Words, style: string, rows: Row[], isKey: boolean): HTMLElement {
  const widest = Math.max(...rows.map(({ cells }) => cells.length));
  const lines = rows.map(({ label, cells, given }) => {
    const drawn = cells.map((cell, index) =>
      html(
        'td',
        { class: index < given ? 'given' : 'answer', colspan: cells.length === 1 ? widest : 1 },
        drawCell(style, cell, isKey || index < given),
      ),
    );
    return html('tr', {}, label && html('th', { scope: 'row' }, words.say(`row.${label}`)), ...drawn);
  });
  return html('table', { class: style }, ...lines);
}

function exerciseItem(words: Words, exercise: Exercise, isKey: boolean): HTMLElement {
  const tables = tablesOf(exercise.rows).map((rows) => table(words, exercise.style, rows, isKey));
  const answer =
    exercise.answer && html('p', { class: isKey ? 'answer' : 'ruled' }, isKey && words.tell(exercise.answer));
  const work = html(
    'div',
    { class: 'work' },
    exercise.lines.length > 0 && drawLines(exercise.lines, isKey),
    html('div', {}, ...tables, answer),
  );
  return html(
    'li',
    { class: exercise.style && `with-${exercise.style}` },
    html('p', {}, words.say(exercise.key)),
    work,
  );
}

function paper(context: Context, game: string, sheet: Worksheet, isKey: boolean): HTMLElement {
  const { words } = context;
  const address = context.address(
    `${sheet.link}${sheet.link.includes('?') ? '&' : '?'}lang=${context.language}`,
  );
  const rules = sheet.ownRule || (!isKey && sheet.rules.map((key) => words.any(key)).join(' '));
  const heading = html(
    'div',
    {},
    html(
      'p',
      { class: 'brand' },
      `${words.any('app.name')} · ${words.say(isKey ? 'sheet.key' : 'sheet.title')}`,
    ),
    html('h2', {}, words.any(`${game}.title`)),
  );
  const top = html(
    'div',
    { class: 'heading' },
    heading,
    !isKey && html('p', { class: 'name' }, words.say('sheet.name')),
    !isKey && !context.isLocal && qrCode(address, words.say('qr')),
  );
  return html(
    'div',
    { class: 'paper', 'data-id': isKey ? 'teacher/key' : 'teacher/sheet' },
    top,
    rules && html('p', { class: 'rules' }, rules),
    html('ol', {}, ...sheet.exercises.map((exercise) => exerciseItem(words, exercise, isKey))),
  );
}

export function worksheetPage(context: Context): HTMLElement {
  const { words, engine } = context;
  const games = engine.games().map((id) => [id, words.any(`${id}.title`)]);
  const open = context.link.split(/[/?]/)[1];
  const choices = { game: open || (games[0]?.[0] ?? ''), pages: 'both' };
  const desk = html('div', {
    class: 'desk',
    tabindex: 0,
    role: 'group',
    'aria-label': words.say('sheet.title'),
  });
  const show = (): void => {
    const sheet = engine.worksheet(choices.game === open ? context.link : choices.game);
    const page = (isKey: boolean) => paper(context, choices.game, sheet, isKey);
    refill(desk, choices.pages !== 'key' && page(false), choices.pages !== 'sheet' && page(true));
  };
  const choice = (key: keyof typeof choices, options: string[][]) =>
    select(key, words.say(`sheet.${key}`), options, choices[key], (value) => {
      choices[key] = value;
      show();
    });
  const pages = ['both', 'sheet', 'key'].map((word) => [word, words.say(`sheet.pages.${word}`)]);
  const printButton = button('print', words.say('print'), printPage, 'primary');
  show();
  const controls = html(
    'div',
    { class: 'settings screen-only' },
    choice('game', games),
    choice('pages', pages),
    printButton,
  );
  fitPaper(desk, controls);
  return html('div', { class: 'stack' }, controls, desk);
}
