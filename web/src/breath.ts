/** Short enough to keep touch responsive. */
const SLICE_MS = 12;

let breathed = 0;

/** Await it between the steps of a long job: now and then it lets input and frames through. */
export async function breathe(): Promise<void> {
  if (performance.now() - breathed < SLICE_MS) return;
  // Unlike a timer, a message is not slowed down in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  breathed = performance.now();
}
