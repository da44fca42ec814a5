// The main thread's time, from Chromium's own trace. It is CPU time, so waiting for the software renderer
// does not count, and nor does Commit, in which that renderer's pixels are copied back.

/**
 * Runs `act`, and returns the main thread's tasks in order: their milliseconds, and whether each drew a frame
 * or heard a tap. A task that calls console.timeStamp is the driver's, and is left out.
 */
export async function tasksDuring(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents
    .filter(
      (event) => event.pid === pid && event.tid === tid && (event.ph === 'X' || event.name === 'TimeStamp'),
    )
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));

  const tasks = [];
  for (const { name, args, ts, dur, tdur = 0 } of events) {
    const task = tasks.at(-1);
    const isInside = task && ts < task.end;
    if (name === 'RunTask' && !isInside) tasks.push({ end: ts + dur, time: tdur / 1000, isFrame: false });
    if (name === 'FireAnimationFrame' && isInside) task.isFrame = true;
    if (name === 'EventDispatch' && args.data.type === 'pointerup' && isInside) task.hasTap = true;
    if (name === 'TimeStamp' && isInside) task.isDriver = true;
    if (name === 'Commit' && isInside) task.time -= tdur / 1000;
  }
  return tasks.filter(({ isDriver }) => !isDriver);
}

/** The task that runs the frame's callback, and then styles, lays out and paints the page. */
export const frameTimes = (tasks) => tasks.filter(({ isFrame }) => isFrame).map(({ time }) => time);

/** Each frame's own task, with every task since the frame before: input, timers and garbage collection. */
export function spansBetweenFrames(tasks) {
  const spans = [{ time: 0 }];
  for (const { time, isFrame, hasTap } of tasks) {
    const span = spans.at(-1);
    span.time += time;
    span.hasTap ||= hasTap;
    if (isFrame) spans.push({ time: 0 });
  }
  return spans.slice(1, -1);
}
