import type { Question } from '../protocol';
import type { DeviceStorage } from '../storage';
import { Answers } from './answers';
import { Words } from './words';

/** What lies under a sheet, which decides the tabs that it has. */
export interface Scene {
  hasGame: boolean;
  isOver: boolean;
  isEmbedded: boolean;
}

export interface Device {
  storage: DeviceStorage;
  /** Their code is part of the deck maker's script. */
  decks(): Promise<typeof import('../dobble/deck-stock')>;
  redraw(): void;
}

/** What the page lends to the teacher's tools. */
export interface Services {
  ask(question: Question, subject: string): unknown;
  /** The open screen. */
  link: string;
  language: string;
  catalogue: string;
  font: Uint8Array<ArrayBuffer>;
  device: Device;
}

export class Context {
  readonly engine: Answers;
  readonly words: Words;
  readonly link: string;
  readonly language: string;
  readonly device: Device;
  /** Whether an address of this page leads nowhere on another device. */
  readonly isLocal =
    !/^https?:$/.test(location.protocol) || /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  readonly isFile = location.protocol === 'file:';

  constructor({ ask, link, language, catalogue, device }: Services) {
    this.device = device;
    this.engine = new Answers(ask);
    this.words = new Words(catalogue);
    this.link = link;
    this.language = language;
  }

  /** Without the page's query string, which may hold a portal's session. */
  address(link: string): string {
    return location.href.replace(/[?#].*/, '') + link;
  }
}
