import type { Engine } from './engine';
import type { Graphics } from './graphics';

/** Keeps the engine told of the canvas's size, its pixel ratio and the system's preferences. */
export function watchDisplay(engine: Engine, canvas: HTMLCanvasElement, graphics: Graphics): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  const report = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    engine.send('display', width, height, devicePixelRatio, dark.matches, reducedMotion.matches);
  };
  // Resizing wipes the canvas, so it is drawn again before the browser paints.
  const redraw = (): void => {
    report();
    graphics.draw();
  };
  const watchPixelRatio = (): void => {
    const changed = (): void => {
      redraw();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  };

  report();
  watchPixelRatio();
  new ResizeObserver(redraw).observe(canvas);
  dark.addEventListener('change', report);
  reducedMotion.addEventListener('change', report);
  document.addEventListener('visibilitychange', () => engine.send(document.hidden ? 'hidden' : 'update'));
  if (document.hidden) engine.send('hidden');
}
