import type { Engine } from './engine';
import type { Graphics } from './graphics';

const root = document.documentElement;

const dark = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Tells the engine of the window's size, its pixel ratio and the system's preferences. */
export function reportDisplay(engine: Engine): void {
  const { width, height } = root.getBoundingClientRect();
  engine.send('display', width, height, devicePixelRatio, dark.matches, reducedMotion.matches);
}

export function watchDisplay(engine: Engine, graphics: Graphics): void {
  const report = (): void => reportDisplay(engine);
  // A stretched picture must be replaced before the browser paints.
  const redraw = (): void => {
    report();
    graphics.draw();
  };
  const watchPixelRatio = (): void => {
    const changed = (): void => {
      redraw();
      watchPixelRatio();
    };
    // Every browser knows this name, and Safari 15 has no `resolution`.
    matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`).addEventListener('change', changed, {
      once: true,
    });
  };

  watchPixelRatio();
  new ResizeObserver(redraw).observe(root);
  dark.addEventListener('change', report);
  reducedMotion.addEventListener('change', report);
  document.addEventListener('visibilitychange', () => engine.send(document.hidden ? 'hidden' : 'update'));
  // Safari does not always say that a page which is being left is hidden.
  addEventListener('pagehide', () => engine.send('hidden'));
  if (document.hidden) engine.send('hidden');
}

/** Gives the page the engine's zoom, and its size where that is more than the window's. */
export function followScale(engine: Engine): void {
  let shown = '';
  let visits = 0;
  engine.listen(({ screen }) => {
    // A new screen opens at its top, wherever the control that led to it lay.
    if (screen && screen.visits !== visits) scrollTo(0, 0);
    visits = screen?.visits ?? visits;
    if (!screen || shown === `${screen.zoom} ${screen.text_size} ${screen.page}`) return;
    shown = `${screen.zoom} ${screen.text_size} ${screen.page}`;
    const [width, height] = screen.page?.map((pixels) => `${pixels}px`) ?? ['100%', '100%'];
    const values = { zoom: screen.zoom, 'text-size': screen.text_size / 100, width, height };
    for (const [name, value] of Object.entries(values)) root.style.setProperty(`--${name}`, String(value));
    root.classList.toggle('scrolls', screen.page !== undefined);
    root.classList.toggle('scrolls-sideways', (screen.page?.[0] ?? 0) > innerWidth + 1);
  });
}
