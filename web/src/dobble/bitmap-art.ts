import { type Art, blankCanvas } from './art';
import type { OwnPicture } from './library';

export type Bitmap = ImageBitmap | HTMLImageElement;

/** Upright, as its EXIF data say. Only SVG, or an old browser, needs an <img>, which a strict page forbids. */
export async function decode(blob: Blob): Promise<Bitmap> {
  if (blob.type !== 'image/svg+xml' && 'createImageBitmap' in window) return createImageBitmap(blob);
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export function close(bitmap: Bitmap): void {
  if ('close' in bitmap) bitmap.close();
}

/** The picture in the middle of a square canvas. */
export async function inSquare({ bytes, type }: OwnPicture, side: number): Promise<CanvasRenderingContext2D> {
  const bitmap = await decode(new Blob([bytes], { type }));
  const scale = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  const context = blankCanvas(side);
  context.drawImage(bitmap, (side - width) / 2, (side - height) / 2, width, height);
  close(bitmap);
  return context;
}

/** It holds only a small copy, for the screen. */
export async function bitmapArt(picture: OwnPicture, side: number): Promise<Art> {
  const { canvas } = await inSquare(picture, side);
  return { picture, paint: (context, size) => context.drawImage(canvas, 0, 0, size, size) };
}
