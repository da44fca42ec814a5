// Stand-ins for the two shaders that paint a table of squares: a small PNG, with a pixel for each square.
import { PNG } from 'pngjs';
import { type Box, tag } from './markup';

/** `colourOf` counts from the bottom left of the view, and gives levels from 0 to 1. */
function squares(box: Box, size: number, colourOf: (x: number, y: number) => number[]): string {
  const side = Math.round(box.width / size);
  const png = new PNG({ width: side, height: side });
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [red = 0, green = 0, blue = 0] = colourOf(pixel % side, side - 1 - Math.floor(pixel / side));
    png.data.set([red * 255, green * 255, blue * 255, 255], pixel * 4);
  }
  const href = `data:image/png;base64,${PNG.sync.write(png, { colorType: 2 }).toString('base64')}`;
  return tag('image', { ...box, href, 'image-rendering': 'pixelated' });
}

export function winningMap(box: Box, values: number[][], blocks: Uint16Array): string {
  const [
    [left = 0, bottom = 0, size = 1, across = 0] = [],
    [column = 0, row = 0] = [],
    ground = [],
    gold = [],
  ] = values;
  return squares(box, size, (right, up) => {
    const [x, y] = [Math.floor(left) + 4 * column + right, Math.floor(bottom) + 4 * row + up];
    const block = blocks[(y >> 2) * across + (x >> 2)] ?? 0;
    return (block >> ((x % 4) + 4 * (y % 4))) & 1 ? gold : ground;
  });
}

/** The shader's ramp, in steps, which compress better. */
const RAMP = [
  [0.12, 0.16, 0.3],
  [0.09, 0.31, 0.37],
  [0.06, 0.46, 0.43],
  [0.34, 0.65, 0.6],
  [0.62, 0.84, 0.76],
  [0.99, 0.93, 0.86],
];

export function valueMap(box: Box, values: number[][], table: Uint16Array): string {
  const [[left = 0, bottom = 0, size = 1, side = 0] = [], zero = []] = values;
  const highest = left + bottom + (2 * box.width) / size;
  return squares(box, size, (right, up) => {
    const value = table[(Math.floor(bottom) + up) * side + Math.floor(left) + right] ?? 0;
    return value === 0
      ? zero
      : (RAMP[Math.min(Math.floor((value / highest) * RAMP.length), RAMP.length - 1)] ?? zero);
  });
}
