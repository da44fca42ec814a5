import { type Fill, PICTURE_BOX } from './packs';

/** A symbol, drawn in the square from (0, 0) to (side, side). */
export interface Art {
  paint(context: CanvasRenderingContext2D, side: number): void;
  /** What other symbols must keep clear of, where that is more than its ink. */
  cover?(context: CanvasRenderingContext2D, side: number): void;
  /** The em of a word, as a share of the side. */
  letter?: number;
  /** Its paths, if it is made of them. */
  fills?: Fill[];
  /** It has no transparent part inside this box of left, top, width and height, as shares of the side. */
  photo?: [number, number, number, number];
}

export function blankCanvas(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no room for another canvas');
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Safari limits the memory of all canvases together, and is slow to collect them. */
export function release({ canvas }: CanvasRenderingContext2D): void {
  canvas.width = 0;
}

export function pathArt(fills: Fill[]): Art {
  return {
    fills,
    paint(context, side) {
      context.save();
      context.scale(side / PICTURE_BOX, side / PICTURE_BOX);
      for (const { colour, path, opacity = 1, evenOdd } of fills) {
        context.fillStyle = colour;
        context.globalAlpha = opacity;
        context.fill(new Path2D(path), evenOdd ? 'evenodd' : 'nonzero');
      }
      context.restore();
    },
  };
}
