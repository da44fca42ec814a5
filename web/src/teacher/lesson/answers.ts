// What src/app/lesson/answers.cpp answers with.
import type { Question } from '../../protocol';
import type { Refusal } from '../answers';

export interface Item {
  /** As a lesson's link holds it. */
  spec: string;
  kind: 'task' | 'play' | 'figure' | 'note' | 'question';
  hints: boolean;
  ticked: boolean;
  game: string;
  /** A task's question, a game's start, a figure's title, or the teacher's own words. */
  text: string;
  /** Opens it alone. */
  link?: string;
  /** Of a task's kind. */
  name?: string;
  answer?: string;
}

export interface Lesson {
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

/** One pupil's, not yet marked. */
export interface Work {
  /** The link that set it. */
  lesson: string;
  name: string;
  handedIn: boolean;
  played: boolean;
  /** For each item: a task's link with the pupil's actions, a sentence, or nothing. */
  answers: string[];
  /** The hand-in. */
  link: string;
}

export interface Choice {
  /** The actions that lead to it. */
  moves: string;
  name: string;
}

export interface Mark {
  /** Unanswered. */
  task: string;
  solved: boolean;
  tries: number;
  hints: number;
  actions: number;
  first?: Choice;
  slip?: Choice;
}

export const isLessonLink = (link: string): boolean => /#(\/|%2f)lesson/i.test(link);

export class LessonAnswers {
  /** A class gives many equal answers, and Results asks again whenever one more arrives. */
  private readonly known = new Map<string, unknown>();

  constructor(private readonly ask: (question: Question, subject: string) => unknown) {}

  lesson(link: string): Lesson | Refusal {
    return this.ask('lesson', link) as Lesson | Refusal;
  }

  /** Of a link that will be asked about again. */
  setLesson(link: string): Lesson | Refusal {
    return this.once('lesson', link) as Lesson | Refusal;
  }

  answers(link: string): Work | Refusal {
    return this.once('answers', link) as Work | Refusal;
  }

  /** For each item its mark, or else the sentence that was written there, if any. */
  markAll({ lesson, answers }: Work): (Mark | string)[] | Refusal {
    const set = this.setLesson(lesson);
    if ('error' in set) return set;
    const marks: (Mark | string)[] = [];
    for (const [index, answer] of answers.entries()) {
      const mark = set.items[index]?.kind === 'task' ? (this.once('mark', answer) as Mark | Refusal) : answer;
      if (typeof mark !== 'string' && 'error' in mark) return mark;
      marks.push(mark);
    }
    return marks;
  }

  /** The specs of the items that a screen can become. */
  offers(link: string): string[] | Refusal {
    return this.ask('offers', link) as string[] | Refusal;
  }

  levels(game: string): number {
    return this.ask('levels', game) as number;
  }

  private once(question: Question, subject: string): unknown {
    const key = question + subject;
    if (!this.known.has(key)) this.known.set(key, this.ask(question, subject));
    return this.known.get(key);
  }
}
