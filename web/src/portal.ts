import type { Kavics } from './api';
import type { Engine } from './engine';
import { isFramed } from './framed';
import type { Call, Notification } from './messages';
import { wholeState } from './modules';
import type { State } from './protocol';

// The embedding window may have any origin, and a State holds no secret.
const tell = (notification: Notification): void => window.parent.postMessage(notification, '*');

async function perform(api: Kavics, { method, argument = '' }: Call): Promise<State> {
  await api.ready;
  if (method === 'state') return wholeState(api.state);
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

/** Passes on each move and ending that the record announces, each change in a lesson, and a figure's height. */
export function reportToParent(engine: Engine, currentState: () => State): void {
  if (!isFramed) return;
  const first = currentState();
  // A lesson that resumes has a score from before the page round it was reloaded.
  if (first.lesson?.score) tell({ kavics: 'score', score: first.lesson.score, state: first });
  let link = first.link;
  let height: number | undefined;
  engine.listen(({ requests, screen }) => {
    if (screen && screen.height !== height) {
      height = screen.height;
      tell({ kavics: 'height', height: height ?? 0 });
    }
    for (const request of requests) {
      if (request.kind === 'move') tell({ kavics: 'move', move: request.move, state: currentState() });
      if (request.kind === 'finished') tell({ kavics: 'finished', state: currentState() });
      if (request.kind === 'teacher' && request.page === 'hand_in')
        tell({ kavics: 'handed-in', state: currentState() });
      if (request.kind === 'score') tell({ kavics: 'score', score: request.score, state: currentState() });
    }
    if (!screen || screen.link === link) return;
    link = screen.link;
    if (link.startsWith('#/lesson/play')) tell({ kavics: 'progress', state: currentState() });
  });
}
