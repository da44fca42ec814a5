// How tall an element is. It knows before the engine has loaded, so that the page does not jump.

/** As kTallFigure in src/ui/theme.h. */
export const TALL_FIGURE = 420;
/** Under this width, what stood beside a figure's stage goes under it, and takes this much more height. */
export const NARROW_FIGURE = 512;
export const NARROW_EXTRA = 120;
const NARROW_GAME = 600;
/** What the controls of an Explore need beyond that, so that they do not scroll: as a rule, and by tool. */
const USUAL_CONTROLS = 120;
const CONTROLS = new Map(
  Object.entries({
    fano: 0,
    missing: 0,
    binary: 160,
    graph: 240,
    big: 300,
    formula: 480,
    guess: 620,
    rule: 620,
  }),
);

/** `wanted` is the link's `height`. The engine refuses one that is out of range, and needs room to say so. */
export const figureHeight = (width: number, wanted: number): number =>
  Math.min(Math.max(wanted || TALL_FIGURE, 200), 1200) + (width < NARROW_FIGURE ? NARROW_EXTRA : 0);

/** What an Explore's figure has on top of its height. */
export const roomForControls = (width: number, tool = ''): number =>
  width < NARROW_FIGURE ? (CONTROLS.get(tool.toLowerCase()) ?? USUAL_CONTROLS) : 0;

/** Landscape where there is room for the panel beside the board, and portrait where there is not. */
export const gameHeight = (width: number): number =>
  Math.round(
    width < NARROW_GAME
      ? Math.max(width * 1.3, 680)
      : Math.max(Math.min(width * 0.75, innerHeight - 80), 480),
  );
