// A script of its own: saves a figure as a PNG file.
import { saveFile } from './hand-over';

/** What is typed in a field is the page's own text, which lies over the picture. */
function drawFields(context: CanvasRenderingContext2D, picture: HTMLCanvasElement): void {
  const whole = picture.getBoundingClientRect();
  context.scale(picture.width / whole.width, picture.height / whole.height);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const field of document.querySelectorAll<HTMLInputElement>('#mirror input[data-visible]')) {
    const { x, y, width, height } = field.getBoundingClientRect();
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(field);
    Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    context.fillText(field.value, x - whole.x + width / 2, y - whole.y + height / 2, width);
  }
}

/** `picture` must have been drawn in this task. `share` is how much of it to keep, from the top. */
export function savePicture(picture: HTMLCanvasElement, name: string, share: number): void {
  const copy = document.createElement('canvas');
  Object.assign(copy, { width: picture.width, height: Math.round(picture.height * share) });
  const context = copy.getContext('2d');
  if (!context) return;
  context.drawImage(picture, 0, 0);
  drawFields(context, picture);
  copy.toBlob((blob) => blob && saveFile(new File([blob], `kavics-${name}.png`, { type: blob.type })));
}
