import type { Engine } from '../engine';
import type { Question } from '../protocol';
import type { Store } from '../store';
import { Answers } from './answers';
import { LessonAnswers } from './lesson/answers';
import { withKeys } from './links';
import { Posters } from './posters';
import { Words } from './words';

/** What lies under a sheet, which decides the tabs that it has. */
export interface Scene {
  hasGame: boolean;
  isOver: boolean;
  isEmbedded: boolean;
  /** A pupil is at work on one. */
  isLesson: boolean;
  isEditor: boolean;
}

export interface Device {
  store: Store;
  /** Their code is part of the deck maker's script. */
  decks(): Promise<typeof import('../dobble/deck-stock')>;
}

/** What the page lends to the teacher's tools. */
export interface Services {
  ask(question: Question, subject: string): unknown;
  engine: Engine;
  /** Puts the editor's draft into the address. */
  showDraft(link: string): void;
  /** The open screen. */
  link: string;
  language: string;
  catalogue: string;
  font: Uint8Array<ArrayBuffer>;
  device: Device;
}

export class Context {
  readonly engine: Answers;
  readonly lessons: LessonAnswers;
  readonly posters: Posters;
  readonly showDraft: Services['showDraft'];
  readonly words: Words;
  readonly link: string;
  readonly language: string;
  readonly device: Device;
  /** Whether an address of this page leads nowhere on another device. */
  readonly isLocal =
    !/^https?:$/.test(location.protocol) || /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  readonly isFile = location.protocol === 'file:';

  constructor({ ask, engine, showDraft, link, language, catalogue, device }: Services) {
    this.device = device;
    this.engine = new Answers(ask, language);
    this.lessons = new LessonAnswers(ask);
    this.posters = new Posters(engine);
    this.showDraft = showDraft;
    this.words = new Words(catalogue);
    this.link = link;
    this.language = language;
  }

  /** The link in the language that the open screen's link has chosen, if it has. */
  inLanguage(link: string): string {
    return /[?&]lang=/.test(this.link) ? withKeys(link, { lang: this.language }) : link;
  }

  /** Leaves the sheet for another screen. Back returns. */
  go(link: string): void {
    location.hash = this.inLanguage(link);
  }

  /** Without the page's query string, which may hold a portal's session. */
  address(link: string): string {
    return location.href.replace(/[?#].*/, '') + link;
  }
}
