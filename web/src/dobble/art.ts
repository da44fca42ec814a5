import type { OwnPicture } from './library';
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
  /** The one colour of a word. */
  colour?: string;
  /** The user's own picture, at its full size. */
  picture?: OwnPicture;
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

/** Releases the canvas. toBlob would wait for an idle moment, and a progress bar leaves few. */
export function encode(context: CanvasRenderingContext2D, type: string): ArrayBuffer {
  const base64 = context.canvas.toDataURL(type, 0.9).split(',')[1] ?? '';
  release(context);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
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
