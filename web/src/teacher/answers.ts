// What the engine answers about links and hand-ins.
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
  /** Positions that are alike count as one. */
  merges: boolean;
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

/** A hand-in, not yet marked. A single game is read as a lesson of one item. */
export interface Work {
  /** The same for all hand-ins that belong in one grid. */
  lesson: string;
  /** The link that the pupils were given. Empty for a single game. */
  plan: string;
  /** Higher for a later version of the lesson. */
  rev: number;
  /** Empty for a lesson. */
  game: string;
  /** The player's id. Empty in a link from the first release, or one written by hand. */
  player: string;
  /** Several people's are joined by " & ", in a game in the order of their seats. */
  name: string;
  /** How many people play a single game. */
  seats: number;
  handedIn: boolean;
  played: boolean;
  /** A question's answer is its sentence. That of a task or a game is what `mark` takes. */
  items: { kind: 'task' | 'play' | 'figure' | 'note' | 'question' | 'game'; answer: string }[];
  /** Replays the work. */
  link: string;
}

export interface Choice {
  /** The actions that lead to it. */
  moves: string;
  name: string;
  /** From 1, in a task that has rounds. */
  round?: number;
}

export interface Mark {
  /** Unanswered. Empty for a single game. */
  task: string;
  /** Never by an answer that was given away. */
  solved: boolean;
  /** An answer was given away. If the task is solved too, its twin was. */
  shown: boolean;
  tries: number;
  hints: number;
  actions: number;
  first?: Choice;
  slip?: Choice;
  games?: Verdict[];
}

/** For each item its mark, or else the sentence that was written there, if any. */
export type Marks = (Mark | string)[];

/** A class gives many equal answers, and Results is opened again after every replay. */
const known = new Map<string, unknown>();

export class Answers {
  constructor(
    private readonly ask: (question: Question, subject: string) => unknown,
    private readonly language: string,
  ) {}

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

  /** The open screen's work, under the name that it has or under another. */
  handIn(link: string, name?: string): Work | Refusal {
    return this.ask('hand-in', name === undefined ? link : `${link}\n${name}`) as Work | Refusal;
  }

  /** Several links are merged. The first gives the lesson's items and the name. */
  work(...links: string[]): Work | Refusal {
    return this.once('answers', links.join('\n')) as Work | Refusal;
  }

  marks({ items }: Work): Marks | Refusal {
    const marks: Marks = [];
    for (const { kind, answer } of items) {
      const mark =
        kind === 'task' || kind === 'game' ? (this.once('mark', answer) as Mark | Refusal) : answer;
      if (typeof mark !== 'string' && 'error' in mark) return mark;
      marks.push(mark);
    }
    return marks;
  }

  private once(question: Question, subject: string): unknown {
    const key = `${this.language} ${question} ${subject}`;
    if (!known.has(key)) known.set(key, this.ask(question, subject));
    return known.get(key);
  }
}
