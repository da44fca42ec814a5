import { filled, type Row, rowsOf, share, widthOf } from './cells';

/** What programs write, with the rules of CSV. */
const DELIMITERS = { tab: '\t', semicolon: ';', bar: '|', comma: ',' };
/** What people type between a word and its meaning. */
const SIGNS = { equals: / *(?:=>?|-+>|→) */g, dash: / +-+ +| *[–—] */g, colon: / *: +/g, space: / +/g };
const GAP = / {2,}/g;
/** Tidied text has no control characters, so these can stand in while it is split. */
const [NO_DELIMITER, DECIMAL_COMMA, ENTITY_END] = ['\x01', '\x02', '\x03'];

type Sign = keyof typeof SIGNS;
export type Separator = 'none' | keyof typeof DELIMITERS | Sign;

const ALL = ['none', 'comma', 'semicolon', 'tab', 'bar', 'equals', 'dash', 'colon', 'space'] as const;
export const isSeparator = (word: unknown): word is Separator => ALL.some((known) => known === word);
const isSign = (separator: Separator): separator is Sign => separator in SIGNS;
const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());
const isDivided = (row: Row): boolean => filled(row).length > 1;
const hasGaps = (text: string): boolean => share(linesOf(text), (line) => /\S {2,}\S/.test(line)) > 0.5;

/** "3,5" is a number. "1,2,3" and "1/2,0.5" are not, and nor is a row under "Sum,Result" or of "7×8,56". */
export function hasDecimals(text: string): boolean {
  const [first = '', ...rest] = linesOf(text);
  const isHeaded =
    /^[^\d;\t]+,\p{L}[^\d;\t]*$/u.test(first) && share(rest, (line) => line.includes(',')) > 0.75;
  const isSums = share([first, ...rest], (line) => /^\d+ ?[×x*·+] ?\d+,\d+$/.test(line)) === 1;
  return /\d,\d/.test(text) && !/\d,\d+[,.]\d|\d[./]\d+,\d/.test(text) && !isHeaded && !isSums;
}

/**
 * Quizlet can put a whole set on one line, as in "otter,vidra;heron,gém". It shows in that every cell between
 * two inner marks holds an outer one.
 */
function unfolded(text: string, inner: string): string {
  const [line = '', ...others] = linesOf(text);
  const cells = line.split(inner);
  const middle = cells.slice(1, -1);
  const outer = [';', ','].find((mark) => middle.every((cell) => cell.includes(mark)));
  const isProse = inner === ',' && line.includes(', ');
  if (others.length > 0 || middle.length === 0 || !outer || isProse || inner === ';') return text;
  const broken = middle.map((cell) => cell.replace(new RegExp(`${outer}(?=[^${outer}]*$)`), '\n'));
  return [cells[0], ...broken, cells[cells.length - 1]?.replace(/[;,]\s*$/, '')].join(inner);
}

export function split(text: string, separator: Separator, decimals: boolean): Row[] {
  if (separator === 'none') return rowsOf(text, NO_DELIMITER);
  if (isSign(separator)) {
    const sign = separator === 'space' && hasGaps(text) ? GAP : SIGNS[separator];
    const lines = text.split('\n').map((line) => line.trim().replaceAll('\t', ' ').replace(sign, '\t'));
    return split(lines.join('\n'), 'tab', decimals);
  }
  const guarded = (decimals ? text.replace(/(\d),(?=\d)/g, `$1${DECIMAL_COMMA}`) : text).replace(
    /(&(?:amp|lt|gt|quot|nbsp));/g,
    `$1${ENTITY_END}`,
  );
  return rowsOf(unfolded(guarded, DELIMITERS[separator]), DELIMITERS[separator]).map((row) =>
    row.map((cell) => cell.replaceAll(DECIMAL_COMMA, ',').replaceAll(ENTITY_END, ';')),
  );
}

/** The sign, if any, that cuts most lines in two, though it may be part of a symbol such as "7 × 8 = 56". */
export function dividingSign(text: string): Sign | undefined {
  return (['equals', 'dash', 'colon'] as const).find((sign) => {
    const isPair = (row: Row) => isDivided(row) && (sign === 'equals' || /\p{L}{2}/u.test(row.join()));
    return share(split(text, sign, true), isPair) >= 0.5;
  });
}

function isBetweenWords(text: string, sign: Sign): boolean {
  const isWordy = (row: Row) => isDivided(row) && !/\d/.test(row[0] ?? '') && /\p{L}{2}/u.test(row.join());
  return share(split(text, sign, true), isWordy) >= 0.5;
}

export function likelySeparator(text: string, decimals: boolean): Separator {
  const shareOf = (separator: Separator, test: (row: Row) => boolean): number =>
    share(split(text, separator, decimals), test);
  const isMarked = (row: Row): boolean => row.length > 1;
  const lines = linesOf(text);

  // Nobody types a tab inside a word, and a spreadsheet's empty columns show its separator.
  if (shareOf('tab', isDivided) >= 0.3 || (lines.length > 1 && shareOf('tab', isMarked) === 1)) return 'tab';
  const sign = dividingSign(text);
  const folded = [sign, 'comma' as const].find(
    (inner) => inner && lines.length === 1 && split(text, inner, decimals).length > 1,
  );
  if (folded) return folded;
  if (
    shareOf('semicolon', isMarked) >= 0.5 &&
    !(sign && shareOf('semicolon', isDivided) < 1 && shareOf(sign, isDivided) === 1)
  )
    return 'semicolon';
  if (shareOf('bar', isMarked) >= 0.5 && /\| | \||\p{L}{2}\|\p{L}/u.test(text)) return 'bar';
  if (sign && isBetweenWords(text, sign)) return sign;
  if (shareOf('comma', isDivided) >= 0.5 || shareOf('comma', isMarked) === 1) return 'comma';
  if (hasGaps(text) && lines.length > 1) return 'space';
  // Words enough for the smallest deck, and nothing else to part them.
  if (lines.length === 1 && widthOf(split(text, 'space', true)) >= 7 && !/\d/.test(text)) return 'space';

  if (shareOf('tab', isMarked) > 0) return 'tab';
  const onlyEndsLines = (mark: Separator) => shareOf(mark, isMarked) > 0 && shareOf(mark, isDivided) === 0;
  return (['semicolon', 'comma'] as const).find(onlyEndsLines) ?? 'none';
}

/** Those that would make a difference. */
export function possibleSeparators(text: string, chosen: Separator): Separator[] {
  const sign = dividingSign(text);
  const isOnePhrase = linesOf(text).length === 1 && chosen === 'none' && /\p{L} +\p{L}+ +\p{L}/u.test(text);
  return ALL.filter((separator) => {
    if (separator === 'none' || separator === chosen) return true;
    if (separator === 'space') return isOnePhrase || hasGaps(text);
    return isSign(separator) ? separator === sign : text.includes(DELIMITERS[separator]);
  });
}

/** Whether each line is one entry with its columns. If not, it is a list that runs over several lines. */
export function isTable(rows: Row[], separator: Separator, text: string): boolean {
  const widths = rows.map((row) => filled(row).length);
  const widest = Math.max(...widths);
  if (rows.length < 2 || widest < 2) return false;
  if (separator !== 'comma' && separator !== 'semicolon') return separator !== 'space' || hasGaps(text);
  if (widest === 2) return true;
  const mark = DELIMITERS[separator];
  // A program writes no space after its delimiter, and as many cells in each row.
  const isTyped = text.split(`${mark} `).length > text.split(mark).length / 2;
  if (isTyped) return share(widths, (width) => width === 2) > 0.5;
  if (widest >= 4 && rows.length <= widest) return false;
  const usual = rows[rows.length >> 1]?.length;
  const isEven = share(rows, (row) => row.length === usual) >= 0.75;
  return isEven || (separator === 'semicolon' && share(rows, isDivided) > 0.5);
}
