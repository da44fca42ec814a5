// Finds names and links in pasted text. Whether a link is any good is for the engine to say.

export interface Entry {
  /** From 1. */
  line: number;
  name: string;
  /** Absent for text that has no link to go with it. */
  link?: string;
}

interface Line {
  number: number;
  text: string;
}

const FRAGMENT = /(#(?:\/|%2f)(?:&amp;|[\w%&=?./+~-])*)/i;
const SITE = /(?:(?:https?|file):\/\/[^\s<>"]*|\b[\w./-]+\.html)$/i;
/** Searching further back than this would make a long run of letters slow. */
const LONGEST_SITE = 500;
const MOST_PIECES = 250;
const ADDRESS = /https?:\/\/[^\s<>"]+/gi;
/** The last key of a link that was handed in. */
const LINK_END = 'replay=1';
/** Text beyond this is no name and no header. */
const LONGEST_NAME = 200;
const HEADER = /^[\p{L} -]{2,20}:\s/u;
const MAILBOX = /^(?:[\p{L} -]{2,20}:\s)?(.*?)\s*[<[](?:mailto:)?([^\s<>]+@[^\s<>]+)[>\]]/u;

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

const linksIn = (text: string): string[] => cutAtLinks(text).links;

/** Mail filters and search engines put the real address into a parameter of their own. */
function unwrapped(address: string): string {
  if (address.includes('#') || !address.includes('%23')) return address;
  const values = [...new URLSearchParams(address.slice(address.indexOf('?') + 1)).values()];
  return values.find((value) => linksIn(value).length > 0) ?? address.replace('%23', '#');
}

/** Mail breaks long lines, so a link that stops short is joined with the pieces that complete it. */
function readLines(text: string): Line[] {
  const texts = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\u00ad\u200b-\u200f]|^[>\s]+/g, '').trim());
  const lines: Line[] = [];
  for (let index = 0; index < texts.length; index++) {
    const line = { number: index + 1, text: (texts[index] ?? '').replace(ADDRESS, unwrapped) };
    const last = linksIn(line.text).pop();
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

function tidy(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .replace(/[<[][^\s<>]+@[^\s<>]+[>\]]/g, '')
    .replace(/^\s*\d+[.)]\s+/, '')
    .replace(/["\t]+/g, ' ')
    .replace(/^[\s,;:|<>()[\]*•=–—.-]+|[\s,;:|<>([\]*•=–—-]+$/g, '')
    .replace(/^([^(]*)\)$/, '$1')
    .replace(/\s+/g, ' ');
}

function entriesOn({ number, text }: Line): Entry[] {
  const cut = cutAtLinks(text);
  const links = cut.links.map((link) => link.replace(/\.{1,3}$/, ''));
  const names = cut.between.map(tidy);
  if (links.length === 0) return [{ line: number, name: text }];
  const isNameFirst = names[0] !== '';
  return (
    links
      .map((link, index) => ({ line: number, name: names[isNameFirst ? index : index + 1] ?? '', link }))
      // Mail writes a link twice, as its text and as its target.
      .filter(({ name, link }, index) => name !== '' || link !== links[index - 1])
  );
}

/** A name may have a line of its own, above each link or below each. */
function readList(lines: Line[]): Entry[] {
  const entries = lines.flatMap(entriesOn);
  const step = entries[0]?.link && !entries[0].name ? 1 : -1;
  const used = new Set<Entry>();
  entries.forEach((entry, index) => {
    const neighbour = entries[index + step];
    if (!entry.link || entry.name || !neighbour || neighbour.link || neighbour.name.includes('://')) return;
    entry.name = tidy(neighbour.name);
    used.add(neighbour);
  });
  return entries.filter((entry) => !used.has(entry));
}

/** A mail with one link is its sender's, and the rest of it is greetings. */
function readMail(lines: Line[], sender: Entry): Entry[] {
  const found = readList(lines.slice(1)).filter(({ link }) => link);
  if (found.length === 0) return [sender];
  return found.map((entry) => (found.length === 1 || !entry.name ? { ...entry, name: sender.name } : entry));
}

export function readPaste(text: string): Entry[] {
  const blocks: { sender?: Entry; lines: Line[] }[] = [{ lines: [] }];
  let lastHeader = -1;
  for (const line of readLines(text)) {
    const mailbox = linksIn(line.text).length === 0 && MAILBOX.exec(line.text.slice(0, LONGEST_NAME));
    // Of the mailboxes in one run of headers, the first is the sender's.
    const isInHeaders = lastHeader === line.number - 1;
    if (mailbox && !isInHeaders) {
      blocks.push({
        sender: { line: line.number, name: tidy(mailbox[1] ?? '') || (mailbox[2] ?? '') },
        lines: [],
      });
    }
    if (mailbox || (isInHeaders && HEADER.test(line.text) && !line.text.includes('#')))
      lastHeader = line.number;
    blocks[blocks.length - 1]?.lines.push(line);
  }
  return blocks.flatMap(({ sender, lines }) => (sender ? readMail(lines, sender) : readList(lines)));
}
