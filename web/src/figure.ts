// A script of its own: saves a figure as a PNG file.
import { saveFile } from './hand-over';

/** `picture` must have been drawn in this task. `share` is how much of it to keep, from the top. */
export function savePicture(picture: HTMLCanvasElement, name: string, share: number): void {
  const copy = document.createElement('canvas');
  Object.assign(copy, { width: picture.width, height: Math.round(picture.height * share) });
  copy.getContext('2d')?.drawImage(picture, 0, 0);
  copy.toBlob((blob) => blob && saveFile(new File([blob], `kavics-${name}.png`, { type: blob.type })));
}
