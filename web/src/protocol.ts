// What src/platform/bridge.cpp answers with.
import type { Job } from './dobble/jobs';
import type { Opening } from './teacher/context';

export interface State {
  game: string | null;
  view: string | null;
  link: string;
  moves: string[];
  over: boolean;
  winner: 'first' | 'second' | number | null;
  [extra: string]: unknown;
}

export type Role =
  | 'button'
  | 'toggle'
  | 'radio'
  | 'tab'
  | 'file'
  | 'field'
  | 'text'
  | 'heading'
  | 'image'
  | 'progress'
  | 'status'
  | 'alert'
  | 'group'
  | 'scroller'
  | 'board'
  | 'radiogroup'
  | 'tablist';

export interface MirrorNode {
  id: string;
  role: Role;
  label: string;
  rect: [number, number, number, number];
  parent?: string;
  move?: string;
  value?: string;
  on?: boolean;
  current?: boolean;
  disabled?: boolean;
  draggable?: boolean;
  visible?: boolean;
  /** What a field takes, if not a number. */
  entry?: 'line' | 'lines';
}

export interface Screen {
  link: string;
  visits: number;
  title: string;
  language: string;
  zoom: number;
  /** The player's choice, as a percentage. It is part of `zoom` too. */
  text_size: number;
  /** The width and height of a screen that does not fit the window. */
  page?: [number, number];
  pointing: boolean;
  /** The key or the wheel of this command was used. */
  taken: boolean;
  /** Milliseconds until the next frame is due. Absent when idle. */
  wake?: number;
  focus?: string;
  /** Absent when nothing in it has changed. */
  mirror?: MirrorNode[];
}

export type Request =
  | { kind: 'resource'; name: string }
  | ({ kind: 'teacher' } & Opening)
  | { kind: 'store'; key: string; value: string }
  | ({ kind: 'dobble' } & Job);

export interface Reply {
  requests: Request[];
  busy: boolean;
  screen?: Screen;
  state?: State;
  error?: string;
  needs?: string[];
  graphics?: boolean;
  /** To `teach`; teacher/answers.ts has its shapes. */
  answer?: unknown;
}
