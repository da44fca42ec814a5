// A deck as a table of rows and its settings, and the link that holds it.

/** As in src/games/dobble/model. */
export const [MOST_ROWS, LONGEST_WORD] = [133, 60];
const SIZES = [3, 4, 5, 6, 8, 9, 10, 12];
const [USUAL_SIZE, USUAL_WIDTH] = [8, 85];

/** A word or a picture, and its other face if it has one. */
export interface Row {
  word: string;
  face: string;
  /** The id of an own picture, which stands in place of the word. */
  picture?: string;
  /** What is typed into its cells, last into `side`, while the deck cannot take it. The row stays as it was. */
  typed?: { word: string; face: string; side: Side };
}

export type Side = 'word' | 'face';

export interface Deck {
  rows: Row[];
  /** The link's other keys. An empty one has its usual value. */
  keys: Record<string, string>;
}

/** Why what was typed is not kept, or that the row is on no card; and the cell that it is about. */
export type Fault = { kind: 'repeated' | 'too_long' | 'spare'; side: Side };

export const folded = (word: string): string => word.toLowerCase().replaceAll('ς', 'σ');
export const facesOf = ({ word, face }: Row): string[] => [word.trim(), face.trim()].filter(Boolean);
export const isPair = (row: Row): boolean => facesOf(row).length + (row.picture ? 1 : 0) > 1;
const isLong = (cell: string): boolean => [...cell.trim()].length > LONGEST_WORD;
export const isTooLong = (row: Row): boolean => facesOf(row).some(isLong);
export const cutShort = (cell: string): string => [...cell.trim()].slice(0, LONGEST_WORD).join('').trim();
export const shortened = (row: Row): Row =>
  isTooLong(row) ? { ...row, word: cutShort(row.word), face: cutShort(row.face) } : row;
const identity = (row: Row): string => row.picture ?? `\t${folded(facesOf(row).join('\t'))}`;

export const symbolsFor = (size: number): number => 1 + size * (size - 1);
export const sizeOf = ({ keys }: Deck): number => Number(keys.symbols || USUAL_SIZE);
/** Of a card, in millimetres. */
export const widthOf = ({ keys }: Deck): number => Number(keys.mm || USUAL_WIDTH);
/** The smallest deck that holds so many symbols, or else the largest. */
export const sizeFor = (count: number): number => SIZES.find((size) => symbolsFor(size) >= count) ?? 12;

/** With \n for every line ending, a space for every odd space, composed accents and nothing invisible. */
export function tidied(text: string): string {
  return text
    .replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a-\u202e\ufffc]|\p{Cs}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize();
}

/** A link lists pairs of words, then single words, then pictures. Its key `rows` says how the table mixes them. */
const KINDS = 'pwi';
const kindOf = (row: Row): string => (row.picture ? 'i' : isPair(row) ? 'p' : 'w');

/** The rows that a link can hold. */
export function soundRows(rows: Row[]): Row[] {
  const seen = new Set<string>();
  const isNew = (row: Row): boolean => seen.size < seen.add(identity(row)).size;
  return rows.filter((row) => (row.picture || facesOf(row).length > 0) && !isTooLong(row) && isNew(row));
}

/** Takes what was typed into each row, unless it is too long or repeats another row. */
function settled(rows: Row[]): Row[] {
  const all = [...rows];
  for (const [index, { typed, ...row }] of rows.entries()) {
    if (!typed) continue;
    const wanted = { ...row, word: typed.word, face: typed.face };
    const isRepeat = all.some((other, at) => at !== index && identity(other) === identity(wanted));
    if (!isTooLong(wanted) && !(isRepeat && facesOf(wanted).length > 0)) all[index] = wanted;
  }
  return all;
}

/** The rows that the engine has left out of `onCards`, which is its link of what the cards show. */
export function spareRows({ rows, keys }: Deck, onCards: string): Row[] {
  const shown = new Set(deckOf(onCards).rows.map(identity));
  const asShown = (row: Row): Row => (keys.match ? { ...row, word: facesOf(row)[0] ?? '', face: '' } : row);
  return soundRows(rows).filter((row) => !shown.has(identity(asShown(row))));
}

export function faultOf(row: Row, spare: Row[]): Fault | undefined {
  const { typed } = row;
  if (!typed) return spare.includes(row) ? { kind: 'spare', side: 'word' } : undefined;
  const long = ([typed.side, 'word', 'face'] as const).find((side) => isLong(typed[side]));
  return long ? { kind: 'too_long', side: long } : { kind: 'repeated', side: typed.side };
}

/** The link must be one that the engine has written. */
export function deckOf(link: string): Deck {
  const fields = new URLSearchParams(link.slice(link.indexOf('?') + 1));
  const {
    pairs = '',
    words = '',
    pictures = '',
    captions = '',
    rows: order = '',
    ...keys
  } = Object.fromEntries(fields);
  const parts = (text: string, mark = '\n'): string[] => (text ? text.split(mark) : []);
  const lists: Row[][] = [
    parts(pairs).map((line) => ({ word: line.split('\t')[0] ?? '', face: line.split('\t')[1] ?? '' })),
    parts(words).map((word) => ({ word, face: '' })),
    parts(pictures, '.').map((picture, at) => ({ picture, word: '', face: parts(captions)[at] ?? '' })),
  ];
  const placed = [...order].flatMap((kind) => lists[KINDS.indexOf(kind)]?.shift() ?? []);
  return { rows: [...placed, ...lists.flat()], keys: { fill: pairs ? 'tags' : 'pictures', ...keys } };
}

export function linkOf({ rows, keys }: Deck): string {
  const sound = soundRows(rows);
  const ofKind = (kind: string): Row[] => sound.filter((row) => kindOf(row) === kind);
  const lines = (kind: string): string =>
    ofKind(kind)
      .map((row) => facesOf(row).join('\t'))
      .join('\n');
  const order = sound.map(kindOf).join('');
  const fields = Object.entries({
    ...keys,
    pairs: lines('p'),
    words: lines('w'),
    pictures: ofKind('i')
      .map(({ picture }) => picture)
      .join('.'),
    captions: lines('i'),
    rows: /^p*w*i*$/.test(order) ? '' : order,
  }).filter(([, value]) => value.trim());
  return `#/dobble/make?${fields.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join('&')}`;
}

export function withKeys(deck: Deck, keys: Deck['keys']): Deck {
  return { ...deck, keys: { ...deck.keys, ...keys } };
}

export function withSize(deck: Deck, size: number): Deck {
  return size === sizeOf(deck)
    ? deck
    : withKeys(deck, { symbols: String(size), cards: '', shuffled: '', gaps: '' });
}

/** The size follows the rows, unless the user has chosen a larger deck or a smaller one. */
export function withRows(deck: Deck, edited: Row[]): Deck {
  const rows = settled(edited);
  const [before, after] = [soundRows(deck.rows).length, soundRows(rows).length];
  const size = sizeOf(deck);
  const follows = size === (before > 0 ? sizeFor(before) : USUAL_SIZE);
  const isOutgrown = before <= symbolsFor(size) && after > symbolsFor(size);
  const keys = before !== after && deck.keys.gaps ? { ...deck.keys, gaps: '' } : deck.keys;
  const sized = withSize({ keys, rows }, after > 0 && (follows || isOutgrown) ? sizeFor(after) : size);
  // Any built-in picture may be what one of the user's symbols shows or names, in a language unknown to Kavics.
  const isBegun = before === 0 && after > 0 && deck.keys.fill === 'pictures';
  return isBegun ? withKeys(sized, { fill: 'tags', without: '', replaced: '' }) : sized;
}

/** Of the old deck it takes only how it is printed, and a name that no rows have used yet. */
export function newDeck(old: Deck, rows: Row[]): Deck {
  const { seed = '', shape = '', mm = '', paper = '', backs = '', spacing = '' } = old.keys;
  const keys = old.rows.length > 0 ? { seed, shape, mm, paper, backs, spacing, fill: 'pictures' } : old.keys;
  return withSize(withRows({ rows: [], keys }, rows), sizeFor(soundRows(rows).length));
}

/** A row that the deck has is not added again, and a word that has no other face yet gets the new one. */
export function joined(rows: Row[], more: Row[]): Row[] {
  const all = [...rows];
  const nameOf = (row: Row): string => identity({ ...row, face: '' });
  const [known, names] = [new Set(rows.map(identity)), new Set(rows.map(nameOf))];
  for (const row of more) {
    const name = nameOf(row);
    if (known.has(identity(row)) || (names.has(name) && !row.face)) continue;
    const single = names.has(name) ? all.findIndex((old) => !old.face && nameOf(old) === name) : -1;
    all[single < 0 ? all.length : single] = row;
    known.add(identity(row));
    names.add(name);
  }
  return all;
}

/**
 * The same rows, each as a list has it now. A row is known by its first face, and never loses its other one.
 * Of a word with several meanings, those that the list still has stay in their rows.
 */
export function corrected(rows: Row[], list: Row[]): Row[] {
  const unused = new Set(list.filter((row) => !row.picture));
  const take = (row: Row, fits: (other: Row) => boolean): Row | undefined => {
    const found = row.picture ? undefined : [...unused].find(fits);
    if (found) unused.delete(found);
    return found;
  };
  const nameOf = (row: Row): string => folded(facesOf(row)[0] ?? '');
  const same = rows.map((row) => take(row, (other) => identity(other) === identity(row)));
  return rows.map((row, at) => {
    const now = same[at] ?? take(row, (other) => isPair(other) && nameOf(other) === nameOf(row));
    return now && facesOf(now).join('\t') !== facesOf(row).join('\t') ? now : row;
  });
}
