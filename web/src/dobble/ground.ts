// The plain background of a picture, and what lies on it.

/** JPEG leaves a flat colour this uneven. Any more, and the faint edge of a white subject would be crossed. */
const TOLERANCE = 6;
const [PALE, WHITE] = [225, 253];
const NEARLY_CLEAR = 16;

export interface Ground {
  colour: number[];
  /** It is white paper, and nearly all round the subject. A pale sky is not: a white subject would go with it. */
  isSafeToRemove: boolean;
}

/** In pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function borderOf({ width, height }: ImageData): number[] {
  const pixels = [];
  for (let x = 0; x < width; x++) pixels.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) pixels.push(y * width, (y + 1) * width - 1);
  return pixels;
}

function matcher({ data }: ImageData, [red = 0, green = 0, blue = 0]: number[]): (pixel: number) => boolean {
  return (pixel) =>
    Math.abs((data[4 * pixel] ?? 0) - red) <= TOLERANCE &&
    Math.abs((data[4 * pixel + 1] ?? 0) - green) <= TOLERANCE &&
    Math.abs((data[4 * pixel + 2] ?? 0) - blue) <= TOLERANCE;
}

export function isOpaque({ data }: ImageData): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

/** The pale colour of most of the border. A picture with a clear border has been cut out already. */
export function groundOf(image: ImageData): Ground | undefined {
  const border = borderOf(image);
  const median = (channel: number): number =>
    Uint8Array.from(border, (pixel) => image.data[4 * pixel + channel] ?? 0).sort()[border.length >> 1] ?? 0;
  if (median(3) < 255) return undefined;
  const colour = [0, 1, 2].map(median);
  const share = border.filter(matcher(image, colour)).length / border.length;
  if (Math.min(...colour) < PALE || share < 0.5) return undefined;
  return { colour, isSafeToRemove: Math.min(...colour) >= WHITE && share >= 0.75 };
}

/** As far as it reaches from the border, so that the layout sees the real outline. */
export function clearGround(image: ImageData, { colour }: Ground): void {
  const { data, width, height } = image;
  const isGround = matcher(image, colour);
  const seen = new Uint8Array(width * height);
  const waiting = new Int32Array(width * height);
  let count = 0;
  const visit = (pixel: number): void => {
    if (seen[pixel] !== 0) return;
    seen[pixel] = 1;
    if (!isGround(pixel) && (data[4 * pixel + 3] ?? 0) > NEARLY_CLEAR) return;
    data[4 * pixel + 3] = 0;
    waiting[count++] = pixel;
  };
  borderOf(image).forEach(visit);
  // Stepping off one side only leads to the other, which is border too.
  while (count > 0) {
    const pixel = waiting[--count] ?? 0;
    if (pixel > 0) visit(pixel - 1);
    if (pixel + 1 < seen.length) visit(pixel + 1);
    if (pixel >= width) visit(pixel - width);
    if (pixel + width < seen.length) visit(pixel + width);
  }
}

/** Round what is not clear. Undefined if nothing would show on a white card. */
export function inkBox({ data, width, height }: ImageData): Box | undefined {
  const isInk = (pixel: number): boolean => (data[4 * pixel + 3] ?? 0) > NEARLY_CLEAR;
  const isWhite = matcher({ data } as ImageData, [255, 255, 255]);
  let dark = 0;
  while (dark < width * height && (!isInk(dark) || isWhite(dark))) dark++;
  if (dark === width * height) return undefined;

  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    let [first, last] = [0, width];
    while (first < width && !isInk(y * width + first)) first++;
    if (first === width) continue;
    while (last > right && !isInk(y * width + last - 1)) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), last, y + 1];
  }
  return { left, top, width: right - left, height: bottom - top };
}
