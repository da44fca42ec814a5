// What passes between the maker in the engine (src/games/dobble/view/maker.cpp) and its half in the page.

export type Pair = [x: number, y: number];

/** Lengths are millimetres, y grows downwards and angles are radians clockwise. */
export interface PrintJob {
  name: string;
  credit: string;
  backs: boolean;
  paper: Pair;
  radius: number;
  /** From a card's centre; none for a round card. */
  corners: Pair[];
  cards: {
    sheet: number;
    front: Pair;
    back: Pair;
    /** `at` is the centre of the symbol's square, from the card's. */
    symbols: { key: string; at: Pair; side: number; angle: number }[];
  }[];
}

/**
 * Where a list came from. One from a file may start a new deck, as may one that is typed over the old words. A
 * written one is the deck's own words, and changes nothing.
 */
export type Origin = 'typed' | 'answered' | 'file' | 'written';

/** `lines` are symbols, with a tab between the faces of a pair. */
export type Job =
  | { action: 'begin' | 'prepare' }
  | { action: 'keep'; deck: number; link: string; wasOpened: boolean }
  | { action: 'remove'; id: string }
  | { action: 'restore' | 'names'; link: string }
  | { action: 'read'; origin: Origin; text: string; reading: string; before?: string }
  | { action: 'write' | 'review'; lines: string }
  | { action: 'decode'; origin: Origin; encoding: string }
  | { action: 'ground'; picture: string }
  | { action: 'ready'; deck: string; name: string; times: string }
  | { action: 'export'; link: string; name: string }
  | ({ action: 'print' } & PrintJob);

/** Each has a sentence, dobble.problem.<name>. */
export type Problem =
  | 'unreadable'
  | 'unsupported'
  | 'blank'
  | 'empty'
  | 'large_file'
  | 'large_picture'
  | 'large_list'
  | 'many_files'
  | 'repeated'
  | 'alike'
  | 'damaged_deck'
  | 'newer_deck'
  | 'storage'
  | 'missing'
  | 'pdf'
  | 'offline';

/** A detail has two lines for a remark and its words, or more for a question, its answer and all the answers. */
export type Message =
  | ['begin' | 'done']
  | ['list', Origin, text: string, reading: string, lines: string, ...details: string[]]
  | ['review', lines: string, namesakesJoinedByDashes: string, ...details: string[]]
  | ['encodings', fileNames: string, ...details: string[]]
  | ['pictures' | 'names', linesOfIdAndName: string]
  | ['swap', oldId: string, newId: string]
  | ['deck', link: string]
  | ['shelf', openId: string, ...idsAndLinks: string[]]
  | ['problem', Problem, names: string]
  | ['progress', 'import' | 'pdf', percent: string];

export type Tell = (...message: Message) => void;

/** Thrown for a file that cannot be used. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}
