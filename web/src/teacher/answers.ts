// What src/app/teacher.cpp answers with.
import type { Question } from '../protocol';

export type Values = Record<string, string | number>;

export interface Sentence {
  key: string;
  values: Values;
}

export interface Setting {
  key: string;
  labels: string;
  words: string[];
  value: string;
}

export interface Refusal {
  error: string;
}

export interface Shared {
  link: string;
  settings: Setting[];
  languages: string[];
  playing: boolean;
  /** Its rule and its start, in words. */
  start: string;
  moves: number;
  over: boolean;
}

/** A finished proof: a block for each position. */
export interface Printout {
  title: string;
  blocks: {
    letter: string;
    position: string;
    note: string;
    branches: { reply: string; answer: string; leadsTo: string }[];
  }[];
}

export interface Verdict {
  game: string;
  /** The pupil's, where the link holds one. */
  name: string;
  /** Hand in made the link. */
  handedIn: boolean;
  /** It has a move that did not come with the teacher's link, or it is over. */
  played: boolean;
  /** Replays the game. */
  link: string;
  /** Its rule and its start, in words. */
  start: string;
  settings: Setting[];
  over: boolean;
  outcome: Sentence;
  notes: Sentence[];
  hints: number;
  undos: number;
  printout?: Printout;
}

export interface Row {
  label: string;
  cells: string[];
  given: number;
}

export interface Line {
  ends: [number, number, number, number];
  name: string;
}

export interface Exercise {
  key: string;
  style: string;
  rows: Row[];
  lines: Line[];
  answer?: Sentence;
}

export interface Worksheet {
  rules: string[];
  /** In words, where the rule is not the standard one. */
  ownRule: string;
  /** Plays the game by that rule. */
  link: string;
  exercises: Exercise[];
}

export class Answers {
  constructor(private readonly ask: (question: Question, subject: string) => unknown) {}

  games(): string[] {
    return this.ask('games', '') as string[];
  }

  /** A later key replaces an earlier one, so a choice is simply appended. */
  share(link: string, choices: Record<string, string> = {}): Shared | Refusal {
    const changed = `${link}${link.includes('?') ? '&' : '?'}${new URLSearchParams(choices)}`;
    return this.ask('share', changed) as Shared | Refusal;
  }

  judge(link: string): Verdict | Refusal {
    return this.ask('judge', link) as Verdict | Refusal;
  }

  worksheet(link: string): Worksheet {
    return this.ask('worksheet', link) as Worksheet;
  }
}
