// Symbols that a player could take for one another, so that two cards would seem to match twice.
import { UNDERLINED } from '../word-art';
import { type Entry, folded } from './read';

/** Each letter of the first string is printed like the one under it. */
const TWINS = ['АВЕКМНОРСТХаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧοI0×', 'ABEKMHOPCTXaeopcyxABEZHlKMNOPTYXolOx'] as const;
/** What each letter reads as when the card is upside down. */
const TURNS = ['osxzlNOSXZH8nudpbqMWmw69+-=/:', 'osxzlNOSXZH8unpdqbWMwm96+-=/:'] as const;

const through = ([from, to]: readonly [string, string], letter: string) => to[from.indexOf(letter)];

function shapeOf(face: string): string {
  const plain = face
    .normalize('NFKC')
    .replace(/[’‘ʼ´`′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('⁄', '/')
    .replace(/\s|\ufe0f|[.!]$/g, '');
  return [...plain].map((letter) => through(TWINS, letter) ?? letter).join('');
}

function turned(face: string): string | undefined {
  const letters = [...shapeOf(face)].reverse().map((letter) => through(TURNS, letter));
  return letters.every(Boolean) && !UNDERLINED.test(face) ? letters.join('') : undefined;
}

const NUMBER = String.raw`(-?\d+(?:[.,]\d+)?)`;
const SUM = new RegExp(`^${NUMBER}(?:([-+x·*/:÷])${NUMBER}|(%))?$`);

/** Of a number, a percentage or a sum of two numbers. */
function worth(face: string): string | undefined {
  const [, left, sign, right, percent] =
    SUM.exec(face.replace(/\s/g, '').replace('×', 'x').replace('−', '-')) ?? [];
  const [a, b] = [left, right].map((number) => Number(number?.replace(',', '.'))) as [number, number];
  const results: Record<string, number> = { '+': a + b, '-': a - b, x: a * b, '·': a * b, '*': a * b };
  const value = sign ? (results[sign] ?? a / b) : percent ? a / 100 : a;
  return Number.isFinite(value) ? value.toPrecision(12) : undefined;
}

/** The groups of symbols that have a key in common, each written as "a = b". */
function groups(entries: Entry[], keysOf: (face: string) => (string | undefined)[]): string[] {
  const owners = new Map<string, Set<Entry>>();
  for (const entry of entries) {
    for (const key of entry.flatMap((face) => (face ? keysOf(face) : []))) {
      if (key) owners.set(key, (owners.get(key) ?? new Set<Entry>()).add(entry));
    }
  }
  const shared = [...owners.values()].filter(({ size }) => size > 1);
  return [...new Set(shared.map((group) => [...group].map(([name]) => name).join(' = ')))];
}

export function doubles(entries: Entry[]): Record<'shared_face' | 'alike', string[]> {
  // Only pairs are matched by their meaning. Without them, "1/2" and "50%" are just two symbols.
  const hasPairs = entries.some((entry) => entry.length > 1);
  const same = groups(entries, (face) => [folded(face), hasPairs ? worth(face) : undefined]);
  const alike = groups(entries, (face) => [shapeOf(face), turned(face), `\t${shapeOf(folded(face))}`]);
  return { shared_face: same, alike: alike.filter((group) => !same.includes(group)) };
}
