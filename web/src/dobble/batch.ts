import type { Tell } from './jobs';

/** A browser decodes pictures on other threads. A photo takes 50 MB while it does. */
export const AT_ONCE = { small: 8, large: 3 };
/** Each report draws a frame. */
const REPORT_MS = 300;

/** The results in order, while the next few items are under way already. */
export async function* inTurn<Item, Result>(
  items: Item[],
  atOnce: number,
  task: (item: Item) => Promise<Result>,
) {
  const running: Promise<Result>[] = [];
  for (const item of items) {
    const result = task(item);
    // A failure is thrown when its turn comes.
    result.catch(() => undefined);
    if (running.push(result) === atOnce) yield running.shift() as Promise<Result>;
  }
  yield* running;
}

export function progressOf(task: 'import' | 'pdf', tell: Tell): (share: number) => void {
  let reported = Number.NEGATIVE_INFINITY;
  return (share) => {
    if (performance.now() - reported < REPORT_MS) return;
    reported = performance.now();
    tell('progress', task, String(Math.floor(100 * share)));
  };
}
