// The page API over postMessage. docs/embedding.md is the reference.
import type { State } from './protocol';

export interface Call {
  kavics: 'call';
  id: unknown;
  method: 'open' | 'play' | 'state';
  argument?: string;
}

export type Notification =
  | { kavics: 'result'; id: unknown; state: State }
  | { kavics: 'error'; id: unknown; message: string }
  | { kavics: 'ready' | 'finished' | 'progress' | 'handed-in'; state: State }
  | { kavics: 'score'; score: number; state: State }
  | { kavics: 'height'; height: number }
  /** From a figure's menu to <kavics-game>, where the browser has no full screen. */
  | { kavics: 'fill-window' }
  | { kavics: 'move'; move: string; state: State };
