import { type Art, blankCanvas, onWhite, release } from './art';

const THUMBNAIL = 16;

/** A thumbnail on white, which survives resizing and saving in another format. */
export function likeness(art: Art): Uint8ClampedArray {
  const context = blankCanvas(THUMBNAIL);
  art.paint(context, THUMBNAIL);
  onWhite(context);
  const { data } = context.getImageData(0, 0, THUMBNAIL, THUMBNAIL);
  release(context);
  return data;
}

export function areAlike(one: Uint8ClampedArray, other: Uint8ClampedArray): boolean {
  let total = 0;
  for (let at = 0; at < one.length; at++) {
    const difference = Math.abs((one[at] ?? 0) - (other[at] ?? 0));
    if (difference >= 48) return false;
    total += difference;
  }
  return total < 3 * one.length;
}
