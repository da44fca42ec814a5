// What src/app/lesson/answers.cpp and printed.cpp answer with.
import type { Question } from '../../protocol';
import type { Printout, Refusal } from '../answers';

export interface Item {
  /** As a lesson's link holds it. */
  spec: string;
  kind: 'task' | 'play' | 'figure' | 'note' | 'question';
  hints: boolean;
  ticked: boolean;
  /** Ticked, and not an empty note or question. */
  given: boolean;
  /** As the pupils see it, or 0 if it is not given. */
  number: number;
  /** Whether each pupil would get other numbers under `numbers=own`. */
  varies: boolean;
  game: string;
  /** A task's question, a game's start, a figure's title, or the teacher's own words. */
  text: string;
  /** Opens it alone. */
  link?: string;
  /** Of a task's kind. */
  name?: string;
  /** The model answer to a question of a ready lesson, or of a game's worksheet. */
  answer?: string;
}

export interface Lesson {
  /** Empty until it is first edited. */
  id: string;
  /** Counts the edits. */
  rev: number;
  /** Names the link without an id that it grew from, so that work on that link stays. */
  was: string;
  /** What `was` becomes if this is its first edit. */
  asWas: string;
  ready: number;
  /** Empty where the ready lesson's is used. */
  title: string;
  shownTitle: string;
  own: boolean;
  notes: string;
  items: Item[];
  /** Opens it in the editor. */
  draft: string;
  /** Sets the items that are ticked. Empty if none is. */
  play: string;
}

/** An item in words for a pencil. */
export interface Printed {
  rules: string[];
  /** The words under a figure that is worth printing, which may be none. */
  figure?: string;
  task?: {
    title: string;
    question: string;
    /** A line for each round. */
    answer: string;
    rounds: number;
    /** To write on. */
    lines: number;
    proof?: Printout;
  };
}

export interface Worksheet {
  /** The game's core levels. */
  lesson: string;
  /** Plays the game by the worksheet's rule. */
  play: string;
  /** The values of a changed rule, each after an underscore. */
  rule: string;
}

export class LessonAnswers {
  /** Results asks about the same lesson whenever one more hand-in arrives. */
  private readonly known = new Map<string, unknown>();

  constructor(private readonly ask: (question: Question, subject: string) => unknown) {}

  lesson(link: string): Lesson | Refusal {
    return this.ask('lesson', link) as Lesson | Refusal;
  }

  /** Of a link that will be asked about again. */
  setLesson(link: string): Lesson | Refusal {
    return this.once('lesson', link) as Lesson | Refusal;
  }

  /** The specs of the items that a screen can become. */
  offers(link: string): string[] | Refusal {
    return this.ask('offers', link) as string[] | Refusal;
  }

  printed(link: string): Printed | Refusal {
    return this.once('printed', link) as Printed | Refusal;
  }

  /** Of a game, under the rule that the link has. */
  worksheet(link: string): Worksheet | Refusal {
    return this.ask('worksheet', link) as Worksheet | Refusal;
  }

  /** In the order of play. */
  levels(game: string): { level: number; name: string }[] {
    return this.ask('levels', game) as { level: number; name: string }[];
  }

  private once(question: Question, subject: string): unknown {
    const key = question + subject;
    if (!this.known.has(key)) this.known.set(key, this.ask(question, subject));
    return this.known.get(key);
  }
}
