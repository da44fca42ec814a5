// Every screen twice over: the memory that it leaves, and what still runs once it has come to rest.
import { countCallbacks, watchMemory } from '../browser/support/probes';
import { everyScreen, show } from '../browser/support/screens';

export async function tourRows({ tablet, page }) {
  await watchMemory(page);
  await countCallbacks(page);
  await tablet.visit();
  const screens = await everyScreen(tablet);
  const sizes = [];
  for (let tour = 0; tour < 2; tour++) {
    for (const screen of screens) await show(tablet, screen);
    sizes.push(await page.evaluate('(memory.buffer.byteLength / 1e6).toFixed(1)'));
  }

  let callbacks = 0;
  const resting = screens.filter(({ name }) => /^(home|[a-z]+-play)$/.test(name));
  for (const screen of resting) {
    await show(tablet, screen);
    await page.waitForTimeout(2500);
    const before = await page.evaluate('callbacks');
    await page.waitForTimeout(1000);
    callbacks += (await page.evaluate('callbacks')) - before;
  }
  return [
    [`Wasm memory after ${screens.length} screens, and after a second tour`, `${sizes.join(' MB, ')} MB`],
    [`Frames and timers in an idle second on each of ${resting.length} screens`, callbacks],
  ];
}
