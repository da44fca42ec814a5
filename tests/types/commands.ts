// Never run. The type check fails if any of these mistakes is accepted.
import type { Engine } from '../../web/src/engine';

declare const engine: Engine;

engine.send('activate', 'undo', 0);
// @ts-expect-error: misspelt
engine.send('activte', 'undo', 0);
// @ts-expect-error: an argument short
engine.send('activate', 'undo');
// @ts-expect-error: an argument too many
engine.send('update', 0);
// @ts-expect-error: in the wrong order
engine.send('activate', 0, 'undo');
// @ts-expect-error: not one of the teacher's questions
engine.send('teach', 'shares', '#/');
