// Reads a list into a table, and the table into a deck's rows. The user sees every choice, and can change it.
import { type Row, tidied } from '../deck';
import { headingRows, isDoubtful, namesNumbers } from './headings';
import { type Cells, filled, type Separator, SPACED_DASH, separatorsOf, split, widthOf } from './separators';
import { unwrapped, withoutMarkers } from './wrapping';

/** Far more than a deck can use. The separator is chosen by the first few lines. */
const [MOST_LINES, MOST_LETTERS, MOST_COLUMNS, SAMPLE_LINES] = [400, 100_000, 30, 40];
/** In place of a column: every cell is a word; the words have no other face. */
export const [ALL, NONE] = [-2, -1];

export interface Choices {
  separator: Separator;
  hasHeading: boolean;
  dropsMarkers: boolean;
  /** Columns of the table, from 0. */
  word: number;
  face: number;
}

export interface Reading extends Choices {
  separators: Separator[];
  hasMarkers: boolean;
  /** The rows that were left out at the top. */
  heading: Cells[];
  body: Cells[];
  /** The first row of the body may be a heading too. */
  isDoubtful: boolean;
  /** The list goes on past what was read. */
  isCut: boolean;
  rows: Row[];
}

/** Up to one more than is used. A spreadsheet may save thousands of empty cells and rows, which do not count. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (/[^,;\s]/.test(line)) lines.push(line.replace(/([,;\t ]{32})[,;\t ]+/g, '$1'));
    if (lines.length > MOST_LINES) break;
  }
  return lines;
}

/** Where there is a choice, not one that counts the rows or gives each its topic. */
function likelyColumns(body: Cells[], heading: Cells = []): number[] {
  const cellsOf = (column: number): Cells => filled(body.map((cells) => cells[column] ?? ''));
  const columns = Array.from({ length: widthOf(body) }, (_, column) => column).filter(
    (column) =>
      cellsOf(column).length > 0 && !(namesNumbers(heading[column]) && /^\d/.test(cellsOf(column)[0] ?? '')),
  );
  const counts = (cells: Cells): boolean =>
    cells.every((cell, at) => /^\d+\.?$/.test(cell) && Number(cell) > Number(cells[at - 1] ?? -1));
  const worthy = columns.filter((column) => new Set(cellsOf(column)).size > body.length / 2);
  const words = worthy.filter((column) => !counts(cellsOf(column)));
  return columns.length <= 2 ? columns : ([words, worthy].find(({ length }) => length > 1) ?? words);
}

/** What is not `chosen` is guessed. */
export function readList(whole: string, chosen: Partial<Choices> = {}): Reading {
  const lines = linesOf(whole);
  const start = lines.slice(0, MOST_LINES).join('\n');
  const { text: marked, metadata } = unwrapped(tidied(start.slice(0, MOST_LETTERS)).replace(/[，、]/g, ','));
  const bare = withoutMarkers(marked);
  const { dropsMarkers = true } = chosen;
  const text = (dropsMarkers && bare) || marked;

  const { possible, best } = separatorsOf(text.split('\n', SAMPLE_LINES).join('\n'));
  const { separator = best } = chosen;
  const cut = split(text, separator);
  const isUsed = Array.from(
    { length: widthOf(cut) },
    (_, column) => !metadata.includes(column) && cut.some((cells) => cells[column]),
  );
  // A single line is a list of words, however long.
  const most = cut.length > 1 ? MOST_COLUMNS : MOST_LINES;
  const table = cut.map((cells) => cells.filter((_, column) => isUsed[column]).slice(0, most));

  const likely = headingRows(table);
  const { hasHeading = likely > 0 } = chosen;
  const heading = table.slice(0, hasHeading ? Math.max(likely, 1) : 0);
  const body = table.slice(heading.length);
  const columns = likelyColumns(body, heading[heading.length - 1]);
  const width = widthOf(table);
  const isRunning =
    width > 2 && (table.length === 1 || (separator === 'comma' && table.length < width && !likely));
  const { word = isRunning ? ALL : (columns[0] ?? 0) } = chosen;
  const { face = word === ALL ? NONE : (columns.find((column) => column !== word) ?? NONE) } = chosen;

  const faces =
    word === ALL ? body.flat().map((cell) => [cell]) : body.map((cells) => [cells[word], cells[face]]);
  const rows = faces.flatMap((both) => {
    const [first, second = ''] = both.filter(Boolean);
    return first ? [{ word: first, face: second }] : [];
  });
  return {
    ...{ separator, hasHeading, dropsMarkers, word, face, heading, body, rows },
    separators: [...new Set([...possible, separator])],
    hasMarkers: bare !== undefined,
    isDoubtful: !hasHeading && chosen.hasHeading === undefined && isDoubtful(table),
    isCut: lines.length > MOST_LINES || start.length > MOST_LETTERS,
  };
}

/** A line that was typed. It has no preview, so only a tab, an equals sign or a spaced dash parts two faces. */
export function typedRow(line: string): Row {
  const text = tidied(line).trim();
  // "7 - 3" is a sum.
  const hasDash = text.search(SPACED_DASH) >= 0 && /\p{L}/u.test(text);
  const separators: Separator[] = hasDash ? ['tab', 'equals', 'dash'] : ['tab', 'equals'];
  const cuts = separators.map((separator) => filled(split(text, separator)[0] ?? []));
  const [word = text.replace(/\s+/g, ' '), face = ''] = cuts.find(({ length }) => length === 2) ?? [];
  return { word, face };
}

/** The pair that a single word may have been meant as. "T-shirt" is none, so the user is only offered it. */
export function pairIn(text: string): Row | undefined {
  const { possible } = separatorsOf(text);
  const cuts = possible.filter((each) => each !== 'space').map((each) => filled(split(text, each)[0] ?? []));
  const [word, face] = cuts.find(({ length }) => length === 2) ?? [];
  return word && face && word !== face && /\p{L}/u.test(text) ? { word, face } : undefined;
}
