import type { Kavics } from './api';
import type { Engine } from './engine';
import { isFramed } from './framed';
import type { Call, Notification } from './messages';
import type { State } from './protocol';

// The embedding window may have any origin, and a State holds no secret.
const tell = (notification: Notification): void => window.parent.postMessage(notification, '*');

async function perform(api: Kavics, { method, argument = '' }: Call): Promise<State> {
  await api.ready;
  if (method === 'state') return api.state();
  if (method === 'open' || method === 'play') return api[method](argument);
  throw new Error(`There is no method called ${method}. The methods are open, play and state.`);
}

/** Answers the embedding window, and no other. */
export function obeyParent(api: Kavics): void {
  if (!isFramed) return;
  addEventListener('message', ({ source, data }) => {
    if (source !== window.parent || data?.kavics !== 'call') return;
    perform(api, data).then(
      (state) => tell({ kavics: 'result', id: data.id, state }),
      (error: Error) => tell({ kavics: 'error', id: data.id, message: error.message }),
    );
  });
  api.ready.then(
    () => tell({ kavics: 'ready', state: api.state() }),
    () => undefined,
  );
}

/** Tells the embedding window of each move, and of the end of a game. Opening a link is neither. */
export function reportToParent(engine: Engine, currentState: () => State): void {
  if (!isFramed) return;
  let before = currentState();
  let link = before.link;
  engine.listen(({ screen }, command) => {
    if (!screen || screen.link === link) return;
    link = screen.link;
    const old = before;
    const state = currentState();
    before = state;
    if (command === 'open' || state.game !== old.game || state.view !== old.view) return;
    if (!old.moves.every((move, index) => state.moves[index] === move)) return;
    for (const move of state.moves.slice(old.moves.length)) tell({ kavics: 'move', move, state });
    if (state.over && !old.over) tell({ kavics: 'finished', state });
  });
}
