// What src/platform/bridge.cpp is told, and what it answers with.
import type { Job, Message } from './dobble/jobs';

/** Every command, with its arguments. Text and bytes cross as words, and the rest as numbers. */
export interface Arguments {
  frame: [];
  /** Saves what a tap or a frame has left unsaved. So does any other command but `frame`, before it acts. */
  save: [];
  pointer: [phase: number, isMouse: boolean, id: number, x: number, y: number, time: number];
  work: [];
  start: [regularFont: Uint8Array, boldFont: Uint8Array, languages: string, entropy: number];
  /** Answers with `graphics`. Without a window the engine still lays out and sketches. */
  'open-window': [];
  /** The content is empty if the resource could not be fetched. */
  deliver: [resource: string, content: Uint8Array | string];
  display: [width: number, height: number, pixelRatio: number, isDark: boolean, reducesMotion: boolean];
  needs: [link: string];
  state: [];
  teach: [question: Question, subject: string];
  /** teacher/posters.ts explains these two. */
  'draw-poster': [link: string, round: number, isKey: boolean, pixelRatio: number];
  'render-poster': [];
  /** Draws the screen, and answers with its shapes: see web/build/read/svg.ts. */
  sketch: [];
  /** store.ts has the jobs. */
  store: [job: string, ...words: string[]];
  stored: [];
  /** Answers with the link that a step of the history may open. */
  destination: [link: string, owner: string, isReload: boolean];
  'rebuild-graphics': [];
  'prepare-picture': [picture: number];
  'forget-picture': [picture: number];
  update: [];
  /** `isReturn` is for an address that Back or Forward has come to. */
  open: [link: string, isReturn: boolean];
  play: [move: string];
  warn: [catalogueKey: string];
  activate: [node: string, time: number];
  key: [key: string, time: number, isRepeat: boolean];
  /** For `<node>/tail`, the text is what lies after the caret of a one-line field. */
  edit: [node: string, text: string];
  tell: Message;
  wheel: [x: number, y: number, pixels: number];
  focus: [node: string, showsRing: boolean, isSteered: boolean];
  hidden: [];
}

export type Command = keyof Arguments;
/** Of the teacher's tools. */
export type Question =
  | 'games'
  | 'share'
  | 'judge'
  | 'worksheet'
  | 'levels'
  | 'lesson'
  | 'answers'
  | 'hand-in'
  | 'mark'
  | 'offers'
  | 'printed';

/** Dobble's players go by number. */
type Player = 'first' | 'second' | number;

export interface State {
  game: string | null;
  view: string | null;
  link: string;
  moves: string[];
  over: boolean;
  winner: Player | null;
  /** The person's side, where exactly one side is a person's. */
  you: Player | null;
  /** Null in an embed, where nothing is stored. */
  player: { id: string; name: string } | null;
  lesson?: {
    /** Each task's link for this pupil. */
    tasks: string[];
    solved: boolean[];
    /** An answer was given away. */
    shown: boolean[];
    tried: boolean[];
    /** Of every task and question. `text` is the sentence, or the actions. */
    answers: { item: string; number: number; kind: 'task' | 'question'; text: string; solved: boolean }[];
    /** As keys that any link of this lesson can take, whatever the order of its items. */
    work: string;
    score: number;
    /** The open item, from 1, or 0 on the title page. */
    item: number;
    items: number;
    /** The open item's own link, with the work in it. */
    open?: string;
  };
  [extra: string]: unknown;
}

export type Role =
  | 'button'
  | 'toggle'
  | 'radio'
  | 'tab'
  | 'field'
  | 'text'
  | 'heading'
  | 'image'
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

export interface MirrorChanges {
  /** Those that are new or have changed. */
  nodes: MirrorNode[];
  /** Every id, if a node has come, gone, or changed its place, parent or role. */
  order?: string[];
}

export interface Screen {
  link: string;
  /** `save` is to follow the next frame. */
  unsaved: boolean;
  visits: number;
  /** The id of the player whose work it shows, or nothing. */
  owner: string;
  title: string;
  language: string;
  zoom: number;
  /** The player's choice, as a percentage. It is part of `zoom` too. */
  text_size: number;
  /** The width and height of a screen that does not fit the window. */
  page?: [number, number];
  /** What a figure needs, in CSS pixels. */
  height?: number;
  /** Where a figure's picture lies, without the words and controls beside it. */
  picture?: MirrorNode['rect'];
  pointing: boolean;
  /** The key or the wheel of this command was used. */
  taken: boolean;
  /** Milliseconds until the next frame is due. Absent when idle. */
  wake?: number;
  focus?: string;
  /** Absent when nothing in it has changed. */
  mirror?: MirrorChanges;
}

export type Sound = 'move' | 'reply' | 'wrong' | 'win' | 'chapter' | 'part';

export type Request =
  | { kind: 'resource'; name: string }
  /** A module that will be needed soon. */
  | { kind: 'ahead'; name: string }
  | { kind: 'teacher'; page: 'share' | 'hand_in' | 'teachers' | 'proof' | 'editor' | 'results' | 'device' }
  | { kind: 'move'; move: string }
  | { kind: 'finished' }
  /** Save this part of the canvas, whose lengths are shares of the canvas's width. */
  | { kind: 'picture'; part: MirrorNode['rect'] }
  | { kind: 'article'; game: string }
  /** In the engine's lengths. */
  | { kind: 'scroll'; by: number }
  | { kind: 'speaker' }
  | { kind: 'sound'; name: Sound; game: string }
  /** No text stops the voice. */
  | { kind: 'speak'; text: string }
  | { kind: 'score'; score: number }
  | { kind: 'update' }
  | ({ kind: 'dobble' } & Job);

export interface Reply {
  requests: Request[];
  busy: boolean;
  screen?: Screen;
  /** To a frame of animation, in place of `screen`: only the picture has changed, and another frame is due. */
  moving?: boolean;
  state?: State;
  /** Why a link or a move was refused, in the player's language. */
  error?: string;
  /** The command or its arguments are not what the engine takes, which is a mistake in the page. */
  fault?: string;
  needs?: string[];
  graphics?: boolean;
  /** To `frame`: a shader that it was the first to need, and that did not link. */
  unlinked?: string;
  /** To `teach`; teacher/answers.ts has its shapes. */
  answer?: unknown;
}
