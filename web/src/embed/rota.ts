// Which of a page's figures are awake. Each has an engine of its own, and an old tablet can hold only a few.

const MOST_AWAKE = 3;
/** For a frame that does not answer, which must not hold up the others. */
const PATIENCE_MS = 15_000;
const SCROLL_MS = 150;

export interface Sleeper extends Element {
  /** Resolves once it takes input. */
  wake(): Promise<unknown>;
  /** Notes how it stands, so that it can wake the same. */
  remember(): Promise<unknown>;
  sleep(): void;
}

const inSight = new Set<Sleeper>();
const awake = new Set<Sleeper>();
let lastUsed: Sleeper | undefined;
/** One thing at a time. So the first figure downloads the engine, and the others find it in the cache. */
let queue: Promise<unknown> = Promise.resolve();
let scrollTimer = 0;

function patiently(promise: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    promise.then(resolve, resolve);
  });
}

/** Those in use come first, then the others in sight, from the middle of the window outwards. */
function byClaim(figures: Set<Sleeper>): Sleeper[] {
  const rank = (figure: Sleeper): number =>
    !inSight.has(figure) ? 2 : figure === lastUsed || figure === document.activeElement ? 0 : 1;
  const distance = (figure: Sleeper): number => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.abs(top + bottom - innerHeight);
  };
  return [...figures].sort((one, other) => rank(one) - rank(other) || distance(one) - distance(other));
}

async function admit(figure: Sleeper): Promise<void> {
  if (awake.has(figure)) return;
  const last = byClaim(awake)[MOST_AWAKE - 1];
  if (last) {
    await patiently(last.remember());
    last.sleep();
    awake.delete(last);
  }
  if (!figure.isConnected) return;
  awake.add(figure);
  await patiently(figure.wake());
}

function review(): void {
  queue = queue.then(() => {
    const next = byClaim(inSight)
      .slice(0, MOST_AWAKE)
      .find((figure) => !awake.has(figure));
    return next && admit(next).then(review);
  });
}

/** Wakes a figure, in sight or not, and calls `use` before it can be put to sleep again. */
export function withAwake<Result>(figure: Sleeper, use: () => Promise<Result>): Promise<Result> {
  lastUsed = figure;
  // In an array, since the queue need not wait for the answer.
  const begun = queue.then(() => admit(figure)).then(() => [use()] as const);
  queue = begun.catch(() => undefined);
  return begun.then(([result]) => result);
}

export function noteSight(figure: Sleeper, isInSight: boolean): void {
  if (isInSight) inSight.add(figure);
  else inSight.delete(figure);
  review();
}

export function forget(figure: Sleeper): void {
  awake.delete(figure);
  noteSight(figure, false);
}

// A tall window may have more in sight than can be awake.
addEventListener(
  'scroll',
  () => {
    clearTimeout(scrollTimer);
    if (inSight.size > MOST_AWAKE) scrollTimer = window.setTimeout(review, SCROLL_MS);
  },
  { capture: true, passive: true },
);
