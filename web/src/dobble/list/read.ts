import {
  cleaned,
  filled,
  type Row,
  share,
  tidied,
  widthOf,
  withoutColumns,
  withoutEmptyColumns,
} from './cells';
import { hasHeading, isTitle, namesNumbers, standsOut } from './headings';
import { isNumbered, itemsOnOwnLines, unmarked } from './markers';
import {
  dividingSign,
  hasDecimals,
  isSeparator,
  isTable,
  likelySeparator,
  possibleSeparators,
  type Separator,
  split,
} from './separators';
import { hasTags, unwrapped, withoutTags } from './wrapping';

/** As in src/games/dobble/model. */
export const [MOST_SYMBOLS, LONGEST_WORD] = [133, 60];
/** Far more than a deck can use, even from a wide table. */
const [MOST_LINES, MOST_LETTERS, MOST_COLUMNS] = [1000, 50_000, 30];

/** A word, or the two faces of a pair. */
export type Entry = [name: string, face?: string];

/** Each has the strings dobble.make.<question> and dobble.make.<question>.<answer>. */
type Question = 'pairs' | 'partner' | 'separator' | 'column' | 'heading' | 'markers' | 'loose' | 'tags';
/** The user's answers. What is not here is guessed. */
export type Reading = Partial<Record<Question, string>>;

/** Each has a sentence, dobble.make.<remark>, that quotes the words. */
export type Remark =
  | 'offer'
  | 'repeats'
  | 'too_long'
  | 'long_face'
  | 'more'
  | 'skipped'
  | 'maybe_heading'
  | 'unmarked'
  | 'joined'
  | 'maybe_joined'
  | 'tagged'
  | 'unused'
  | 'read';

export interface WordList {
  entries: Entry[];
  remarks: Map<Remark, string[]>;
  /** How it was read, and how else it could be. */
  choices: { question: Question; chosen: string; answers: string[] }[];
}

export const folded = (word: string): string => word.toLowerCase().replaceAll('ς', 'σ');
const isTooLong = (word = ''): boolean => [...word].length > LONGEST_WORD;
const numbers = (count: number): string[] => Array.from({ length: count }, (_, index) => String(index + 1));

/** A spreadsheet may save thousands of empty cells and rows, which would use up the limits. */
function squeezed(text: string): string {
  return text
    .replace(/ {3,}/g, '  ')
    .replace(new RegExp(`([,;\\t]{${MOST_COLUMNS}})[,;\\t]+`, 'g'), '$1')
    .replace(/^[,;\t ]+$/gm, '')
    .replace(/\n{3,}/g, '\n\n');
}

class Reader implements WordList {
  entries: Entry[] = [];
  remarks: WordList['remarks'] = new Map();
  choices: WordList['choices'] = [];
  private titles: string[] = [];

  constructor(private readonly reading: Reading) {}

  read(whole: string): void {
    const source = unwrapped(
      squeezed(tidied(whole)).slice(0, MOST_LETTERS).split('\n', MOST_LINES).join('\n'),
    );
    const text = this.withoutMarkers(
      this.withoutTitle(this.withoutTags(source.text, source.isHtml)).split('\n'),
    ).join('\n');
    const decimals = !this.reading.separator && !source.separator && hasDecimals(text);
    const separator = this.separatorOf(text, source.separator ?? likelySeparator(text, decimals));

    let rows = withoutColumns(split(text, separator, decimals), (column) => source.metadata.includes(column));
    const { body, heading } = this.withoutHeading(withoutEmptyColumns(rows));
    rows = withoutEmptyColumns(body);
    const hasNumbers = widthOf(rows) > 1 && (namesNumbers(heading[0] ?? '') || isNumbered(rows));
    if (hasNumbers && this.dropsMarkers(rows[0]?.[0] ?? ''))
      rows = withoutColumns(rows, (column) => column === 0);

    const isKnownTable = source.isTable || hasNumbers || heading.length > 1 || this.wantsPairs();
    const hasColumns = isKnownTable || isTable(rows, separator, text);
    if (hasColumns && !source.isTable) rows = this.withoutLooseLines(rows, separator === 'tab');
    const sign = separator === 'none' ? dividingSign(text) : undefined;
    this.take(this.entriesOf(rows, hasColumns, sign ? split(text, sign, true) : []));

    for (const title of this.titles) this.remark('skipped', cleaned(title));
    if (this.choices.some(({ question, chosen }) => question !== 'heading' || chosen === 'heading'))
      for (const entry of this.entries) this.remark('read', entry.join(' → '));
  }

  private remark(remark: Remark, words: string): void {
    const known = this.remarks.get(remark) ?? [];
    if (!known.includes(words)) this.remarks.set(remark, [...known, words]);
  }

  /** The user's answer if it is one of those possible, or else the guess. */
  private ask<Answer extends string>(question: Question, answers: Answer[], guess: Answer): Answer {
    const chosen = answers.find((answer) => answer === this.reading[question]) ?? guess;
    const isNew = !this.choices.some((choice) => choice.question === question);
    if (answers.length > 1 && isNew) this.choices.push({ question, chosen, answers });
    return chosen;
  }

  private wantsPairs(): boolean {
    return this.reading.pairs === 'yes';
  }

  private keepsTitles(): boolean {
    return this.reading.heading === 'word';
  }

  private separatorOf(text: string, guess: Separator): Separator {
    const likely = guess === 'none' && this.wantsPairs() ? (dividingSign(text) ?? guess) : guess;
    const { separator } = this.reading;
    const possible = possibleSeparators(text, isSeparator(separator) ? separator : likely);
    return this.ask('separator', [...new Set([...possible, likely])], likely);
  }

  /** A title stands apart from the list by a blank line, or begins its only line: "Fruit: apple, pear, fig". */
  private withoutTitle(text: string): string {
    const [head = '', body = '', ...others] = text.replace(/^\n+|\n+$/g, '').split(/\n{2,}/);
    const isApart = others.length === 0 && !/[\n\t]/.test(head.trim()) && body.split('\n').length >= 3;
    const [, title, rest] = isApart
      ? ['', head.replace(/[,;\t ]+$/, ''), body]
      : (/^([^\n\t,;:]+:) (?=.*[,;].*[,;])(.+)$/.exec(text.trim()) ?? []);
    if (!title || !rest || this.keepsTitles() || /\S[,;]\S/.test(title) || unmarked([title], true))
      return text;
    this.titles.push(title);
    return rest;
  }

  private dropsMarkers(example: string): boolean {
    const drops = this.ask('markers', ['drop', 'keep'], 'drop') === 'drop';
    if (drops && !this.remarks.has('unmarked')) this.remark('unmarked', example.replace(/\p{Co}/u, '•'));
    return drops;
  }

  private withoutMarkers(lines: string[]): string[] {
    const found = unmarked(itemsOnOwnLines(lines.join('\n')).split('\n'), this.keepsTitles());
    if (!found || !this.dropsMarkers(found.example)) return lines;
    this.titles.push(...found.titles);
    return found.lines;
  }

  /** Only a file that says it is HTML is taken for it, since a word may hold any sign. */
  private withoutTags(text: string, isHtml: boolean): string {
    if (!isHtml && !hasTags(text)) return text;
    if (this.ask('tags', ['drop', 'keep'], isHtml ? 'drop' : 'keep') === 'drop')
      return tidied(withoutTags(text));
    const example = text.split(/[\t\n]/).find(hasTags);
    if (example) this.remark('tagged', example);
    return text;
  }

  private withoutHeading(rows: Row[]): { body: Row[]; heading: Row } {
    const isAlone = (row: Row): boolean => filled(row).length === 1;
    const isTitleRow = (row: Row): boolean => isAlone(row) && isTitle(filled(row)[0] ?? '');
    // Rows above a table, but no more than a title takes.
    const start = rows.findIndex((row) => !isAlone(row));
    const table = rows.slice(start);
    const isAbove = start > 0 && start <= 4 && table.length > 1 && share(table, isAlone) <= 0.5;
    const isPadded = (row: Row) => row.length > 1 && !hasHeading(table) && !/^\p{Lu}/u.test(row.join(''));
    const isSpanning =
      start === 0 &&
      share(rows, isAlone) < 0.5 &&
      !hasHeading(rows, false) &&
      hasHeading(rows.slice(1), false);
    const hasParts = share(rows, isTitleRow) < 0.5;
    const titles = rows.filter(
      (row, index) =>
        (isAbove && index < start && !isPadded(row)) ||
        (hasParts && isTitleRow(row)) ||
        (isSpanning && index === 0),
    );
    const rest = rows.filter((row) => !titles.includes(row));
    const isFound = hasHeading(rest) || titles.length + this.titles.length > 0;

    const answers = rows.length + this.titles.length > 1 ? ['word', 'heading'] : [];
    if (this.ask('heading', answers, isFound ? 'heading' : 'word') === 'word') {
      if (!this.reading.heading && rows.length > 3 && standsOut(rows))
        this.remark('maybe_heading', rows[0]?.[0] ?? '');
      return { body: rows, heading: [] };
    }
    const heading = hasHeading(rest) || !isFound ? (rest[0] ?? []) : [];
    this.titles.push(...[...titles, heading].map((row) => filled(row).join(', ')).filter(Boolean));
    // Lists that were joined repeat their heading.
    return { body: rest.filter((row) => String(row) !== String(heading)), heading: filled(heading) };
  }

  /** A flashcard's meaning may run on to lines of its own, which have no tab. Other tables may just have gaps. */
  private withoutLooseLines(rows: Row[], isLikely: boolean): Row[] {
    const isLoose = (row: Row, index: number): boolean => index > 0 && row.length === 1;
    const hasLoose = widthOf(rows.slice(0, 1)) > 1 && rows.some(isLoose) && share(rows, isLoose) < 0.7;
    if (!hasLoose) return rows;
    if (this.ask('loose', ['join', 'word'], isLikely ? 'join' : 'word') === 'word') {
      if (!this.reading.loose)
        for (const [word = ''] of rows.filter(isLoose)) this.remark('maybe_joined', word);
      return rows;
    }
    const joined: Row[] = [];
    for (const [index, row] of rows.entries()) {
      const last = joined[joined.length - 1];
      if (!last || !isLoose(row, index)) {
        joined.push([...row]);
        continue;
      }
      last.push(`${last.pop()} ${row[0]}`.trim());
      this.remark('joined', row[0] ?? '');
    }
    return joined;
  }

  /** `halves` are the same lines cut in two, where they were left whole but could be pairs. */
  private entriesOf(rows: Row[], hasColumns: boolean, halves: Row[]): Entry[] {
    const columns = numbers(Math.min(widthOf(rows), MOST_COLUMNS));
    const cellsOf = (column = ''): string[] => rows.map((row) => row[Number(column) - 1] ?? '');
    // Not one that gives each word its topic.
    const isVaried = (column: string) => new Set(filled(cellsOf(column))).size > rows.length / 2;
    const likely = hasColumns && columns.length > 1 ? (columns.find(isVaried) ?? '1') : 'all';
    const hasChoice = columns.length > 1 && (hasColumns || rows.length > 1);
    const column = this.ask('column', hasChoice ? ['all', ...columns] : [], likely);
    if (column === 'all') {
      const example = (columns.length === 2 ? rows : halves).find((row) => row[0] && row[1]);
      if (example && !this.reading.column) this.makesPairs(example);
      return this.withoutMarkers(filled(rows.flat())).map((word) => [cleaned(word)]);
    }

    const others = columns.filter((other) => other !== column);
    const next = others.find((other) => Number(other) > Number(column)) ?? others[0] ?? '';
    const partner = this.wantsPairs() ? this.ask('partner', others, next) : next;
    const faces = cellsOf(partner);
    const pairs = cellsOf(column).map((name, row): Entry => (faces[row] ? [name, faces[row]] : [name]));
    const makesPairs = this.makesPairs(pairs.find((pair) => pair[0] && pair[1]) ?? []);
    const unused = others.filter((other) => !makesPairs || other !== partner).map(cellsOf);
    if (others.length > 1) for (const cell of filled(unused.flat()).slice(0, 20)) this.remark('unused', cell);
    return makesPairs ? pairs : pairs.map(([name]) => [name]);
  }

  private makesPairs(example: (string | undefined)[]): boolean {
    const makesPairs = this.ask('pairs', ['no', 'yes'], 'no') === 'yes';
    if (!makesPairs && example.length > 0) this.remark('offer', example.slice(0, 2).join(' → '));
    return makesPairs;
  }

  private take(entries: Entry[]): void {
    const seen = new Set<string>();
    for (const [name, face] of entries.filter(([word]) => word)) {
      const entry: Entry = face && !isTooLong(face) ? [name, face] : [name];
      const key = folded(entry.join('\t'));
      if (this.remarks.has('more')) break;
      if (isTooLong(name)) this.remark('too_long', name);
      else if (seen.has(key)) this.remark('repeats', name);
      else if (seen.size === MOST_SYMBOLS) this.remark('more', this.entries[MOST_SYMBOLS - 1]?.[0] ?? '');
      else {
        if (isTooLong(face)) this.remark('long_face', name);
        seen.add(key);
        this.entries.push(entry);
      }
    }
  }
}

/** Reads words as people type, paste and save them. */
export function readList(text: string, reading: Reading = {}): WordList {
  const reader = new Reader(reading);
  reader.read(text);
  return reader;
}

/** A deck's own words as a list to edit, and the answers that make it read back as they are. */
export function writeList(entries: Entry[]): { text: string; reading: Reading } {
  const quoted = (face = '') =>
    /^(["#`]|sep=)|^[,; ]+$|[-=_*]{3}/.test(face) ? `"${face.replaceAll('"', '""')}"` : face;
  const text = entries.map((entry) => `${entry.map(quoted).join('\t')}\n`).join('');
  const hasPairs = entries.some((entry) => entry.length > 1);
  const usual: Reading = hasPairs ? { pairs: 'yes', loose: 'word' } : {};
  const literal: Reading = {
    ...usual,
    separator: hasPairs ? 'tab' : 'none',
    heading: 'word',
    markers: 'keep',
  };
  if (hasPairs) literal.column = '1';
  const isReadBack = JSON.stringify(readList(text, usual).entries) === JSON.stringify(entries);
  return { text, reading: isReadBack ? usual : literal };
}
