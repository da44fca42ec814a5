import type { Context } from '../context';
import { html } from '../dom';
import { describeSetup, noteList, outcomeBadge } from '../verdict';
import { spreadsheet } from './cells';
import type { GameRow } from './collect';
import { type Naming, nameOf, pupilRow } from './names';

const COLUMNS = ['name', 'game', 'outcome', 'hints', 'undos', 'notes'];

/** The games that were handed in one by one, a row each. */
export function gamesSection(context: Context, games: GameRow[], naming: Naming): HTMLElement {
  const { words } = context;
  const heads = COLUMNS.map((column) => words.say(`results.${column}`));
  const rows = games.map((game, index) => {
    const { verdict } = game;
    // Always this copy of Kavics, whatever site the pasted link named.
    const replay = { href: context.address(verdict.link), target: '_blank', rel: 'noopener' };
    const count = (column: number, value: number) =>
      html('td', { 'data-head': heads[column] ?? '' }, String(value));
    const row = pupilRow(words, naming, game, index);
    row.append(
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
    return row;
  });
  const cells = games.map((game) => [
    nameOf(words, game),
    `${words.any(`${game.verdict.game}.title`)}: ${describeSetup(words, game.verdict)}`,
    words.tell(game.verdict.outcome),
    game.verdict.hints,
    game.verdict.undos,
    game.verdict.notes.map((note) => words.tell(note)).join(' '),
    context.address(game.link),
  ]);
  const finished = games.filter(({ verdict }) => verdict.over).length;
  return html(
    'section',
    { class: 'stack' },
    html('h2', {}, words.say('results.count', { games: games.length, finished })),
    html(
      'table',
      { class: 'results', 'data-id': 'teacher/table' },
      html('thead', {}, html('tr', {}, ...heads.map((text) => html('th', { scope: 'col' }, text)))),
      html('tbody', {}, ...rows),
    ),
    !naming.isHidden &&
      spreadsheet(context, 'cells', words.say('tab.results'), [[...heads, words.say('link')], ...cells]),
  );
}
