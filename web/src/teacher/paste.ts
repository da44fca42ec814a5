// Finds the links in pasted text. Whether a link is any good, and whose it says it is, is for the engine to say.

export interface Entry {
  /** From 1. */
  line: number;
  /** Absent for text that has no link to go with it. */
  link?: string;
  /** What else stands on the line. */
  beside: string;
  /** That text as a name, only where the layout leaves no doubt. */
  name: string;
  isQuoted: boolean;
}

interface Line {
  number: number;
  text: string;
  isQuoted: boolean;
}

const FRAGMENT = /(#(?:\/|%2f)(?:&amp;|[\w%&=?./+~-])*)/i;
const SITE = /(?:(?:https?|file):\/\/[^\s<>"]*|\b[\w./-]+\.html)$/i;
/** Searching further back than this would make a long run of letters slow. */
const LONGEST_SITE = 500;
const MOST_PIECES = 250;
const ADDRESS = /https?:\/\/[^\s<>"]+/gi;
/** A `#` that has been encoded, once or more. */
const HIDDEN_MARK = /%(?:25)*23/;
/** The last key of a link that was handed in. */
const LINK_END = 'replay=1';
/** Text beyond this is no name. */
const LONGEST_NAME = 60;
const LONGEST_BESIDE = 200;
/** A mail's header, which says that the text round the links is prose. */
const MAIL = /^[\p{L} -]{2,20}:\s.*@|^(?:subject|tárgy|subjek|perihal):/iu;

/** The links in a text, and what stands before each and after the last. */
function cutAtLinks(text: string): { links: string[]; between: string[] } {
  const parts = text.split(FRAGMENT);
  const links: string[] = [];
  const between: string[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [before = '', fragment] = [parts[index], parts[index + 1]];
    const site = (fragment && SITE.exec(before.slice(-LONGEST_SITE))?.[0]) ?? '';
    between.push(before.slice(0, before.length - site.length));
    if (fragment) links.push(site + fragment);
  }
  return { links, between };
}

/** Mail filters put the real address into a parameter of their own, and one filter's into the next one's. */
function unwrapped(address: string): string {
  if (address.includes('#') || !HIDDEN_MARK.test(address)) return address;
  const query = new URLSearchParams(address.slice(address.indexOf('?') + 1));
  const inner = [...query.values()].find((value) => value.includes('#') || HIDDEN_MARK.test(value));
  if (inner === undefined) return address.replace(HIDDEN_MARK, '#');
  // One that was encoded twice over has no punctuation of its own yet.
  return unwrapped(/[#?]|:\/\//.test(inner) ? inner : `?url=${inner}`);
}

/** Mail breaks long lines, so a link that stops short is joined with the pieces that complete it. */
function readLines(text: string): Line[] {
  const raw = text.replace(/[\u00ad\u200b-\u200f\ufeff]/g, '').split(/\r\n?|\n/);
  const texts = raw.map((line) => line.replace(/^[>\s]+/, '').trim());
  const lines: Line[] = [];
  for (let index = 0; index < texts.length; index++) {
    const isQuoted = raw[index]?.trimStart().startsWith('>') === true;
    const line = { number: index + 1, text: (texts[index] ?? '').replace(ADDRESS, unwrapped), isQuoted };
    const last = cutAtLinks(line.text).links.pop();
    let joined = line.text;
    for (let next = index + 1; last && line.text.endsWith(last) && !joined.includes(LINK_END); next++) {
      const piece = texts[next] ?? '';
      if (!/^[\w%&=?./-]+[>.]?$/.test(piece) || next > index + MOST_PIECES) break;
      joined += piece;
      if (joined.includes(LINK_END)) [line.text, index] = [joined, next];
    }
    if (line.text) lines.push(line);
  }
  return lines;
}

/** Without the punctuation that parts it from a link. */
const bare = (text: string): string =>
  text
    .slice(0, LONGEST_BESIDE)
    .replace(/^[\s",;:|>)\]*•–—.-]+|[\s",;:|<([*•–—-]+$/g, '')
    .replace(/^<$/, '');

/** A cell of a table may hold any name. Elsewhere a name has no time, class or sentence in it. */
function asName(text: string, isCell: boolean): string {
  const name = text.replace(/^\d+[.)] +(?=\p{Lu}\p{L})/u, '');
  const isPlain = isCell || !/^\d|[:;[\]?!]| \p{Ll}/u.test(name);
  const isOneCell = !/\t|;|","|:\/\/|\d:\d/.test(name) && /[^\d\s.)]/.test(name);
  return isPlain && isOneCell && name.length <= LONGEST_NAME ? name.replace(/\s+/g, ' ') : '';
}

function entriesOn({ number, text, isQuoted }: Line): Entry[] {
  const cut = cutAtLinks(text);
  // Mail writes a link twice, as its text and as its target.
  const links = [...new Set(cut.links.map((link) => link.replace(/\.{1,3}$/, '')))];
  const texts = cut.between.map(bare).filter(Boolean);
  const entry = { line: number, beside: texts.join(' ').replace(/\s+/g, ' '), name: '', isQuoted };
  if (links.length === 0) return [entry];
  const isAlone = links.length === 1 && texts.length === 1;
  const name = isAlone ? asName(texts[0] ?? '', text.includes('\t')) : '';
  return links.map((link) => ({ ...entry, name, link }));
}

/** A list that is a name, a link, a name, a link from its first line to its last leaves no doubt. */
function withNamesAbove(entries: Entry[]): Entry[] {
  const names = entries
    .filter((_, index) => index % 2 === 0)
    .map(({ link, beside }) => (link ? '' : asName(beside, false)));
  const links = entries.filter((_, index) => index % 2 === 1);
  const isList = links.length > 1 && links.length === names.length && names.every(Boolean);
  if (!isList || links.some(({ link, beside }) => !link || beside)) return entries;
  return links.map((entry, index) => ({ ...entry, name: names[index] ?? '' }));
}

export function readPaste(text: string): Entry[] {
  const lines = readLines(text);
  const entries = lines.flatMap(entriesOn);
  if (!lines.some((line) => MAIL.test(line.text.slice(0, LONGEST_BESIDE)))) return withNamesAbove(entries);
  // The rest of a mail is greetings.
  const links = entries.filter(({ link }) => link).map((entry) => ({ ...entry, name: '' }));
  return links.length > 0 ? links : entries;
}
