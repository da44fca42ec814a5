// How tall an element is. It knows before the engine has loaded, so that the page does not jump.

/** As kTallFigure in src/ui/theme.h. */
export const TALL_FIGURE = 420;
/** Under this width, what stood beside a figure's stage goes under it, and takes this much more height. */
export const NARROW_FIGURE = 512;
export const NARROW_EXTRA = 120;
const NARROW_GAME = 600;

/** `wanted` is the link's `height`. The engine refuses one that is out of range, and needs room to say so. */
export const figureHeight = (width: number, wanted: number): number =>
  (wanted >= 200 && wanted <= 1200 ? wanted : TALL_FIGURE) + (width < NARROW_FIGURE ? NARROW_EXTRA : 0);

/** Landscape where there is room for the panel beside the board, and portrait where there is not. */
export const gameHeight = (width: number): number =>
  Math.round(
    width < NARROW_GAME
      ? Math.max(width * 1.3, 680)
      : Math.max(Math.min(width * 0.75, innerHeight - 80), 480),
  );
