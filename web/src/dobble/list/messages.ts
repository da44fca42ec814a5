// What the maker is told about a list.
import type { Message, Origin } from '../jobs';
import { doubles } from './doubles';
import { namesakes, type PictureNames } from './namesakes';
import { type Entry, type Reading, readList, writeList } from './read';

const MOST_NAMED = 12;
const LONGEST_QUOTED = 70;
/** On one line, so many letters are hard to read on a card. */
const UNBROKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{25,}/gu;

export const linesOf = (entries: Entry[]): string => entries.map((entry) => entry.join('\t')).join('\n');

function entriesOf(lines: string): Entry[] {
  return lines.split('\n').flatMap((line) => (line ? [line.split('\t', 2) as Entry] : []));
}

export function remark(kind: string, all: string[], most = MOST_NAMED): string {
  const short = all.slice(0, most).map((words) => {
    const letters = [...words.replace(/\s/g, ' ')];
    return letters.slice(0, LONGEST_QUOTED).join('') + (letters.length > LONGEST_QUOTED ? '…' : '');
  });
  return `${kind}\n${[...short, ...(all.length > most ? ['…'] : [])].join(' · ')}`;
}

/** The answers that were given for one list should not outlive it. */
export function isEdit(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return 2 * (start + end) >= before.length && after.trim() !== '';
}

export function listMessage(origin: Origin, text: string, answers = ''): Message {
  // Of two answers to one question, the later stands.
  const reading: Reading = Object.fromEntries(new URLSearchParams(answers));
  const { entries, remarks, choices } = readList(text, reading);
  return [
    'list',
    origin,
    text,
    String(new URLSearchParams(reading)),
    linesOf(entries),
    ...[...remarks].map(([kind, words]) => remark(kind, words)),
    ...choices.map(({ question, chosen, answers }) => [question, chosen, ...answers].join('\n')),
  ];
}

export function writtenMessage(lines: string): Message {
  const { text, reading } = writeList(entriesOf(lines));
  const message = listMessage('written', text, String(new URLSearchParams(reading)));
  // The engine checks by them that it still has the same words.
  message[4] = lines;
  return message;
}

export function reviewMessage(lines: string, names: PictureNames): Message {
  const entries = entriesOf(lines);
  const tiny = lines.match(UNBROKEN) ?? [];
  const warnings = Object.entries({ ...doubles(entries), tiny }).filter(([, groups]) => groups.length > 0);
  const details = warnings.map(([kind, groups]) => remark(kind, groups));
  return ['review', lines, namesakes(lines, names).join('-'), ...details];
}
