import { filled, type Row, share } from './cells';

const words = (text: string): Set<string> => new Set(text.trim().split(/\s*,\s*/));

/** These head a list wherever they stand first. */
const LIST_TITLES = words(`
  word, words, word list, wordlist, symbol, symbols, vocabulary, vocab, term, terms, spelling list, spellings,
  szó, szavak, szólista, jelek, szókincs, kifejezés, kifejezések, kata, kata-kata, kosakata, daftar kata,
  istilah, simbol, wort, wörter, vokabel, vokabeln, wortschatz, mot, mots, vocabulaire, palabra, palabras,
  vocabulario`);
/** Above a single column these could well be words to learn. */
const COLUMN_TITLES = words(`
  name, translation, meaning, definition, front, back, question, answer, plural, singular, example, notes,
  picture, category, topic, item, sum, result, fraction, decimal, percentage, név, jelentés, fordítás, kérdés, válasz,
  példa, többes szám, megjegyzés, kép, feladat, eredmény, nama, arti, artinya, terjemahan, makna, soal,
  pertanyaan, jawaban, contoh, gambar, hasil, übersetzung, bedeutung, traduction, traducción`);
const NUMBER_TITLES = words('#, id, no, nr, №, number, sorszám, ssz, szám, nomor, nummer');
const PART =
  'unit|lesson|chapter|week|module|page|part|topic|list|set|level|year|grade|class|lecke|fejezet|hét|oldal|' +
  'témakör|bab|pelajaran|minggu|halaman|tema|kelas|lektion|kapitel|leçon|unité|lección|unidad';
const NUMBERED_PART = new RegExp(`(^|\\s)(${PART})\\.? ?(\\d|[IVX]+\\b)|\\d\\.? ?(${PART})(?!\\p{L})`, 'iu');
const TAUGHT = 'en hu id de fr es it pt nl ru uk pl cs sk sl hr sr ro tr el la ar zh ja ko ms jv su sv da fi';

let languageNames: Set<string> | undefined;

/** In its own words and in those of the likeliest teachers, or as its code. The browser knows them. */
function isLanguage(cell: string): boolean {
  const codes = TAUGHT.split(' ');
  languageNames ??= new Set(
    codes.flatMap((reader, place) => {
      const names = new Intl.DisplayNames(reader, { type: 'language' });
      return (place < 6 ? codes : [reader]).map((code) => plain(names.of(code) ?? code));
    }),
  );
  return languageNames.has(plain(cell)) || (/^[A-Z]{2}$/.test(cell) && codes.includes(cell.toLowerCase()));
}

function plain(cell: string): string {
  return cell.toLowerCase().replace(/^bahasa | ?\(.*\)$|[:.]$/g, '');
}

/** "Word", but also "English words" and "Kata (Inggris)". */
function namesList(cell: string): boolean {
  const parts = plain(cell).split(' ');
  const isQualified = parts.length > 1 && parts.some((part) => LIST_TITLES.has(part));
  return LIST_TITLES.has(plain(cell)) || (isQualified && parts.some(isLanguage));
}

/** "Unit 3", "Animals:" or "# Animals". */
export function isTitle(line: string): boolean {
  return /^#+ |^\P{L}*\p{L}.*:$/u.test(line.trim()) || NUMBERED_PART.test(line);
}

export const namesNumbers = (cell: string): boolean => NUMBER_TITLES.has(plain(cell));

const isCapitalised = (cell = ''): boolean => /^\p{Lu}/u.test(cell);

/** A first word that alone has a capital may be a heading, or only a word processor's doing. */
export function standsOut([first, ...rest]: Row[]): boolean {
  const isSmall = (row: Row): boolean => /^[\p{Ll}\d]/u.test(filled(row)[0] ?? '');
  return filled(first ?? []).every(isCapitalised) && rest.length > 1 && rest.every(isSmall);
}

/** Whether the first row names the columns. In a list of languages, it is one more of them. */
export function hasHeading(rows: Row[], goesByCapitals = true): boolean {
  const [first = [], second] = rows.map(filled);
  if (!second) return false;
  if (first.some(namesList)) return true;
  const isName = (cell: string) => isLanguage(cell) && !second.some(isLanguage);
  if (first.length === 1) return first.every((cell) => isName(cell) && standsOut(rows));
  const known = share(first, (cell) => isName(cell) || COLUMN_TITLES.has(plain(cell)) || namesNumbers(cell));
  const headsNumbers = namesNumbers(first[0] ?? '') && /^\d/.test(second[0] ?? '');
  return known > 0.5 || headsNumbers || (goesByCapitals && standsOut(rows));
}
