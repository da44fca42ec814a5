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

export type Job =
  | { action: 'list' | 'prepare' }
  | { action: 'keep'; link: string; replaces: string }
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

export type Message =
  | ['begin' | 'done']
  | ['words', text: string]
  | ['pictures', idsJoinedByDots: string]
  | ['deck', link: string]
  | ['shelf', ...links: string[]]
  | ['problem', Problem, names: string]
  | ['progress', 'import' | 'pdf', percent: string];

/** Thrown for a file that cannot be used. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}
