import { imageDimensionsFromData } from 'image-dimensions';
import { blankCanvas, encode, onWhite, release } from './art';
import { close, decode, inSquare } from './bitmap-art';
import { breathe } from './breath';
import { Refusal } from './jobs';
import type { OwnPicture } from './library';

const MOST_PIXELS = 64_000_000;
/** Margins are looked for at this size, and what is inside them is drawn again from the original. */
const SURVEY = 512;
/** 300 dpi across 76 mm, which no symbol on an 85 mm card reaches. */
const KEPT = 900;
/** JPEG leaves specks on a white ground. */
const NEARLY_WHITE = 238;
const NEARLY_CLEAR = 16;
const THUMBNAIL = 16;

/** 48 bits of two FNV-1a sums. crypto.subtle would need HTTPS. */
export function idOf(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  let [high, low] = [0x811c9dc5, 0x9747b28c];
  // Several times faster than for…of.
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    high = Math.imul(high ^ byte, 0x01000193);
    low = Math.imul(low ^ byte, 0x5bd1e995);
  }
  return [high, low].map((sum) => (sum >>> 8).toString(16).padStart(6, '0')).join('');
}

/** Clears the white and clear ground that reaches the border, so that the layout sees the real outline. */
function clearGround({ data, width, height }: ImageData): void {
  const seen = new Uint8Array(width * height);
  const waiting: number[] = [];
  const visit = (x: number, y: number): void => {
    const pixel = y * width + x;
    if (x < 0 || y < 0 || x >= width || y >= height || seen[pixel]) return;
    seen[pixel] = 1;
    const darkest = Math.min(data[4 * pixel] ?? 0, data[4 * pixel + 1] ?? 0, data[4 * pixel + 2] ?? 0);
    if (darkest < NEARLY_WHITE && (data[4 * pixel + 3] ?? 0) > NEARLY_CLEAR) return;
    data[4 * pixel + 3] = 0;
    waiting.push(pixel);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) visit(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) visit(x, y);
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    const x = pixel % width;
    const y = (pixel - x) / width;
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
}

function isOpaque({ data }: ImageData): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Round what is not clear, in shares of the image. */
function inkBox({ data, width, height }: ImageData): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) throw new Refusal('blank');
  return {
    left: left / width,
    top: top / height,
    width: (right - left) / width,
    height: (bottom - top) / height,
  };
}

/** Browsers disagree on the size of an SVG that has only a viewBox. */
function sizedSvg(text: string): Blob {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  const [, , width, height] = (svg.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (width && height) {
    svg.setAttribute('width', String((KEPT * width) / Math.max(width, height)));
    svg.setAttribute('height', String((KEPT * height) / Math.max(width, height)));
  }
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

/** Goes by the content, since names lie. Undefined for a file that is no picture. */
export function asPicture(bytes: Uint8Array<ArrayBuffer>): Blob | undefined {
  const size = imageDimensionsFromData(bytes);
  if (size && size.width * size.height > MOST_PIXELS) throw new Refusal('large_picture');
  if (size) return new Blob([bytes]);
  const isSvg = /^\s*<[\s\S]*<?svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)));
  return isSvg ? sizedSvg(new TextDecoder().decode(bytes)) : undefined;
}

/** Upright, without its margins, and no larger than printing needs. */
export async function trimmed(blob: Blob, name: string): Promise<OwnPicture> {
  const bitmap = await decode(blob);
  const cut = async (box: Box, longest: number, mostZoom: number) => {
    const [width, height] = [box.width * bitmap.width, box.height * bitmap.height];
    const scale = Math.min(longest / Math.max(width, height), mostZoom);
    const context = blankCanvas(
      Math.max(Math.round(width * scale), 1),
      Math.max(Math.round(height * scale), 1),
    );
    const [across, down] = [context.canvas.width / box.width, context.canvas.height / box.height];
    await breathe();
    context.drawImage(bitmap, -box.left * across, -box.top * down, across, down);
    const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    await breathe();
    clearGround(image);
    await breathe();
    return { context, image };
  };
  try {
    const survey = await cut({ left: 0, top: 0, width: 1, height: 1 }, SURVEY, 1);
    release(survey.context);
    const { context, image } = await cut(
      inkBox(survey.image),
      KEPT,
      blob.type ? Number.POSITIVE_INFINITY : 1,
    );
    context.putImageData(image, 0, 0);
    const type = isOpaque(image) ? 'image/jpeg' : 'image/png';
    const bytes = encode(context, type);
    await breathe();
    return { id: idOf(bytes), name, type, bytes };
  } finally {
    close(bitmap);
  }
}

/** A thumbnail on white, which survives resizing and saving in another format. */
export async function likeness(picture: OwnPicture): Promise<Uint8ClampedArray> {
  const context = await inSquare(picture, THUMBNAIL);
  onWhite(context);
  const { data } = context.getImageData(0, 0, THUMBNAIL, THUMBNAIL);
  release(context);
  return data;
}

export function areAlike(one: Uint8ClampedArray, other: Uint8ClampedArray): boolean {
  const differences = Array.from(one, (value, index) => Math.abs(value - (other[index] ?? 0)));
  return Math.max(...differences) < 48 && differences.reduce((sum, each) => sum + each) < 3 * one.length;
}
