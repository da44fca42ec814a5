// Cuts the lines of a list into cells.
import Papa from 'papaparse';

export type Cells = string[];

/** What programs write, with the rules of CSV. */
const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', bar: '|' };
/** What people type between a word and its meaning. The last three cut a line only once. */
const SIGNS = {
  equals: / *(?:=>?|-+>|→) */g,
  dash: / +-+(?: +|(?=\p{L}))|-+ +| *[–—] */gu,
  gap: / {2,}/g,
  slash: / *\/ */g,
  bracket: / *\((?=[^()]+\)$)|\)$/g,
  colon: / *: */,
  hyphen: / *[-–—]+ */,
  space: / +/,
};
/** Where a line has one, its other dashes are part of the words, as in "der Hund, -e - kutya". */
export const SPACED_DASH = / +[-–—]+ +/g;
export type Separator = 'none' | keyof typeof DELIMITERS | keyof typeof SIGNS;

/** How sure it is that one which cuts a line was meant to. Nobody types a tab in a word, but many a space. */
const TRUST: Record<Separator, number> = {
  ...{ tab: 4, semicolon: 1, comma: 1, bar: 1, equals: 0.97, dash: 0.95, colon: 0.92, gap: 0.9 },
  ...{ slash: 0.6, bracket: 0.6, hyphen: 0.55, space: 0, none: 0 },
};
/** Lines are left whole unless a separator scores more. */
const LEAST_SCORE = 0.44;
const QUOTED = /^(?:"([^"]+)"|[“„]([^“”„]+)[”“]|«([^«»]+)»|'(.+)'|\*\*([^*]+)\*\*)$/;

export const filled = (cells: Cells): Cells => cells.filter(Boolean);
export const widthOf = (table: Cells[]): number => Math.max(0, ...table.map(({ length }) => length));
export const share = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / Math.max(items.length, 1);

function cleaned(cell: string): string {
  const text = cell.replace(/\s+/g, ' ').trim();
  return QUOTED.exec(text)?.slice(1).find(Boolean)?.trim() ?? text;
}

/** People type quote marks that no program would, so a line whose quotes do not close is read as it stands. */
function parsed(text: string, delimiter: string): Cells[] {
  const { data, errors } = Papa.parse<Cells>(text, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  if (!text.includes('\n')) return [text.split(delimiter)];
  return text.split('\n').flatMap((line) => parsed(line, delimiter));
}

/** In "cat,a small, furry pet" the first comma is a program's, and the one before a space is the sentence's. */
function withSentencesWhole(cells: Cells, mark: string): Cells {
  if (mark === '\t' || cells[1]?.startsWith(' ')) return cells;
  const whole: Cells = [];
  for (const cell of cells)
    whole.push(/^ \S/.test(cell) && whole.length > 1 ? whole.pop() + mark + cell : cell);
  return whole;
}

/** The comma in "(1, 2)" parts no cells. */
function withBracketsWhole(cells: Cells, mark: string): Cells {
  if (mark !== ',' && mark !== ';') return cells;
  const whole: Cells = [];
  for (let first = 0; first < cells.length; ) {
    const isOpen = /[([{][^)\]}]+$/.test(cells[first] ?? '');
    const more = isOpen ? cells.slice(first + 1).findIndex((cell) => /[()[\]{}]/.test(cell)) + 1 : 0;
    const count = more > 0 && /^[^([{]+[)\]}]/.test(cells[first + more] ?? '') ? more + 1 : 1;
    whole.push(cells.slice(first, first + count).join(mark));
    first += count;
  }
  return whole;
}

/** The rows that are not blank. */
export function split(text: string, separator: Separator): Cells[] {
  const mark: string | undefined = Reflect.get(DELIMITERS, separator);
  const sign: RegExp | undefined = Reflect.get(SIGNS, separator);
  // A quote opens a cell only as its very first character.
  const tight = text.replace(/(^|[,;\t|]) +"/gm, '$1"').replace(/" +$/gm, '"');
  const lines = (): string[] =>
    parsed(tight, '\0').map(([line = '']) => line.replace(/^([^&]*\S)[,;]$/, '$1'));
  const cut = (line: string, usual: RegExp): Cells =>
    line
      .replace(separator === 'dash' && line.search(SPACED_DASH) >= 0 ? SPACED_DASH : usual, '\0')
      .split('\0');
  const table = (
    mark
      ? parsed(tight, mark).map((cells) => withSentencesWhole(withBracketsWhole(cells, mark), mark))
      : lines().map((line) => (sign ? cut(line.trim(), sign) : [line]))
  )
    .map((cells) => cells.map(cleaned))
    .filter((cells) => cells.some(Boolean));
  // Typed columns are lined up with one tab or with several.
  const used = new Set(table.flatMap((cells) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  return separator === 'tab' && widthOf(table.map(filled)) < used.size ? table.map(filled) : table;
}

/** High if it cuts most lines, and into equally many cells. */
function scoreOf(text: string, separator: Separator, table: Cells[]): number {
  const mark: string | undefined = Reflect.get(DELIMITERS, separator);
  const isCut = (cells: Cells): boolean => {
    // "kura-kura", "7 - 3", "10:30" and "1/2" are one symbol each.
    if (separator === 'hyphen' && cells[0] === cells[1]) return false;
    if (!mark && separator !== 'equals' && !/\p{L}/u.test(cells.join())) return false;
    return filled(cells).length > 1 || (cells.length > 2 && (mark === ';' || mark === ','));
  };
  const widths = table.filter(isCut).map(({ length }) => length);
  const even = Math.max(0, ...widths.map((width) => widths.filter((each) => each === width).length));
  const lines = text.split('\n').filter((line) => mark && line.includes(mark));
  if (mark === ',' && lines.every((line) => /^-?\d+,\d+[^,]{0,4}$/.test(line))) return 0;
  // One that has a space after it, or a digit on both sides, may be part of the text.
  const isInText = share(lines, (line) => new RegExp(`^[^${mark}]*([${mark}] |\\d,\\d)`).test(line)) > 0.5;
  const score = (TRUST[separator] * (isInText ? 0.9 : 1) * (0.8 * widths.length + 0.2 * even)) / table.length;
  // A spreadsheet writes it beside an empty column too.
  return mark === ';' || mark === ',' ? Math.max(score, share(table, ({ length }) => length > 1) / 2) : score;
}

/** Those that cut some line, and the one that gives the most consistent table. */
export function separatorsOf(text: string): { possible: Separator[]; best: Separator } {
  const possible: Separator[] = [];
  let [best, most]: [Separator, number] = ['none', LEAST_SCORE];
  for (const separator of Object.keys(TRUST) as Separator[]) {
    const table = split(text, separator);
    if (separator === 'none' || widthOf(table) > 1) possible.push(separator);
    const score = scoreOf(text, separator, table);
    if (score > most) [best, most] = [separator, score];
  }
  return { possible, best };
}
