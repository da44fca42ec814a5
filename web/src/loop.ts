import type { Engine } from './engine';
import type { Graphics } from './graphics';
import type { Command } from './protocol';

/** Commands that change nothing on screen. */
const QUIET = new Set<Command>([
  'frame',
  'save',
  'prepare-picture',
  'state',
  'needs',
  'teach',
  'draw-poster',
  'render-poster',
  'store',
  'destination',
]);
/** A frame after every slice of a long computation would take more time than the computation. */
const SLICES_PER_FRAME = 48;
/** About a frame's time. A link whose tables take no longer is drawn once, with all of them. */
const SLICES_BEFORE_FIRST_FRAME = 4;

/**
 * Draws a frame after a command, or when the engine has asked to be woken, and at no other time. What a tap has
 * changed is saved after its frame, so that the picture does not wait for storage.
 */
export function drawOnDemand(engine: Engine, graphics: Graphics): void {
  let frame = 0;
  let timer = 0;
  let slicesToFrame = SLICES_PER_FRAME;
  let isUnsaved = false;
  // A message that is posted in a frame arrives once the browser has painted it.
  const afterFrame = new MessageChannel();
  afterFrame.port1.onmessage = () => engine.send('save');

  const requestFrame = (): void => {
    if (frame !== 0) return;
    frame = requestAnimationFrame(() => {
      frame = 0;
      graphics.draw();
      slicesToFrame = SLICES_PER_FRAME;
    });
  };

  engine.listen(({ screen, moving, busy }, command) => {
    if (command === 'work' && --slicesToFrame > 0) return;
    const waitsForWork = command === 'open' && busy;
    if (waitsForWork) slicesToFrame = SLICES_BEFORE_FIRST_FRAME;
    const isAddedTo = command === 'save' && (screen?.mirror !== undefined || screen?.unsaved);
    if (!waitsForWork && (!QUIET.has(command) || moving || isAddedTo || screen?.wake === 0)) requestFrame();
    isUnsaved ||= screen?.unsaved === true;
    if (isUnsaved && command === 'frame') {
      isUnsaved = false;
      afterFrame.port2.postMessage(null);
    }
    if (!screen) return;
    if (timer !== 0) clearTimeout(timer);
    timer = 0;
    // Not a frame, since a hidden page gets none and its computer must still reply.
    if (screen.wake) timer = window.setTimeout(() => engine.send('update'), screen.wake);
  });
}

/** Runs the engine's long computations in slices. The result resolves once none is left. */
export function workInSlices(engine: Engine): () => Promise<void> {
  // Unlike a timer, a message is not slowed down when it is repeated or when the tab is hidden.
  const channel = new MessageChannel();
  let busy = false;
  let posted = false;
  const waiting: (() => void)[] = [];

  channel.port1.onmessage = () => {
    posted = false;
    if (!engine.send('work').busy) engine.send('update');
  };
  engine.listen((reply) => {
    busy = reply.busy;
    if (!busy) for (const resume of waiting.splice(0)) resume();
    if (busy && !posted) channel.port2.postMessage(null);
    posted ||= busy;
  });
  return () => (busy ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve());
}
