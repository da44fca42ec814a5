// A bitmap as a PDF holds it. This runs in the page, and in picture-worker.ts.
import { zlibSync } from 'fflate';

/** A picture in the middle of a square of `side` pixels: its colours on white, and its shape. */
export interface Printable {
  side: number;
  jpeg: Uint8Array;
  mask: Uint8Array;
}

const DOTS_PER_MILLIMETRE = 300 / 25.4;

/** Used for one mask after another, since fresh memory is slow. */
let runs = new Uint8Array();

export const pixelsFor = (millimetres: number): number => Math.ceil(millimetres * DOTS_PER_MILLIMETRE);

/**
 * How much of each pixel is covered, for RunLengthDecode and then FlateDecode. A mask is mostly long runs, and
 * finding them takes a tenth of the time of deflating it.
 */
export function maskOf({ data }: ImageData): Uint8Array {
  const [LONGEST, END] = [128, 128];
  if (runs.length <= data.length / 2) runs = new Uint8Array(data.length / 2 + 1);
  let length = 0;
  for (let at = 3; at < data.length; ) {
    const first = at;
    const alpha = data[first] ?? 0;
    const limit = Math.min(first + 4 * LONGEST, data.length);
    do at += 4;
    while (at < limit && data[at] === alpha);
    // 0 stands for one byte, 255 for two alike, and so on down.
    runs[length++] = 257 - (at - first) / 4;
    runs[length++] = alpha;
  }
  runs[length++] = END;
  return zlibSync(runs.subarray(0, length), { level: 1, mem: 0 });
}
