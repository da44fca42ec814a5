import Papa from 'papaparse';

export type Row = string[];

const QUOTED =
  /^(?:"([^"]+)"|[“„]([^“”„]+)[”“]|«([^«»]+)»|»([^«»]+)«|‘(.+)’|'(.+)'|\*\*([^*]+)\*\*|`([^`]+)`)$/;

/** With \n for every line ending, a space for every odd space, composed accents and nothing invisible. */
export function tidied(text: string): string {
  return text
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a-\u202e\ufffc]|\p{Cs}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[，、،]/g, ',')
    .replace(/[；؛]/g, ';')
    .normalize();
}

/** Without the quote marks around it, and with single spaces. */
export function cleaned(cell: string): string {
  const text = cell.replace(/\s+/g, ' ').trim();
  const inside = QUOTED.exec(text)?.slice(1).find(Boolean);
  return inside ? cleaned(inside) : text;
}

export const filled = (row: Row): string[] => row.filter(Boolean);
export const widthOf = (rows: Row[]): number => rows.reduce((most, row) => Math.max(most, row.length), 0);

export function share<Item>(items: Item[], test: (item: Item, index: number) => unknown): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** People type quote marks that no program would, so a line whose quotes do not close is read as it stands. */
function parsed(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  return text.includes('\n')
    ? text.split('\n').flatMap((line) => parsed(line, delimiter))
    : Papa.parse<Row>(text, { delimiter, fastMode: true }).data;
}

/** The rows that are not blank. The delimiter is one character. */
export function rowsOf(text: string, delimiter: string): Row[] {
  // A quote opens a cell only as its very first character.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"').replace(/" +$/gm, '"');
  return parsed(tight, delimiter)
    .map((row) => row.map(cleaned))
    .filter((row) => row.some(Boolean));
}

export function withoutColumns(rows: Row[], goes: (column: number) => boolean): Row[] {
  const kept = Array.from({ length: widthOf(rows) }, (_, column) => !goes(column));
  return rows.map((row) => row.filter((_, column) => kept[column])).filter((row) => row.some(Boolean));
}

export function withoutEmptyColumns(rows: Row[]): Row[] {
  return withoutColumns(rows, (column) => rows.every((row) => !row[column]));
}
