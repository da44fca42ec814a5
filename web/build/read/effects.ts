// Flat stand-ins for the shaders. Each file in shaders/ says what its values mean.
import svgpath from 'svgpath';
import { type Fill, PICTURE_BOX } from '../../src/dobble/packs';
import { picturePacks } from '../pictures';
import { valueMap, winningMap } from './maps';
import { type Box, hex, tag, tenths } from './markup';

/** A poster's pictures are small, so their paths can do with a coarser grid than a printed card's. */
const POSTER_BOX = 120;

let pictures: Fill[][] | undefined;

/** Of a built-in picture, by its number. */
export function pictureDefinition(number: number): string {
  pictures ??= picturePacks().flatMap((pack) => JSON.parse(pack));
  const paths = (pictures[number - 1] ?? []).map(({ colour, path, opacity, evenOdd }) => {
    const d = svgpath(path)
      .abs()
      .scale(POSTER_BOX / PICTURE_BOX)
      .round(0)
      .rel()
      .toString();
    return tag('path', { d, fill: colour, opacity, 'fill-rule': evenOdd ? 'evenodd' : undefined });
  });
  return tag('g', { id: `p${number}`, transform: `scale(${(1 / POSTER_BOX).toFixed(6)})` }, paths.join(''));
}

function board(box: Box, [light = [], dark = [], [left = 0, bottom = 0, size = 1] = []]: number[][]): string {
  const id = `b${Math.round(box.x)}-${Math.round(box.y)}`;
  const squares = tag('path', { d: 'M0 1h1v1h-1zM1 0h1v1h-1z', fill: hex(dark) });
  const corner = { x: box.x - left * size, y: box.y + box.height + bottom * size };
  const tile = { ...corner, width: 2 * size, height: 2 * size, viewBox: '0 0 2 2' };
  return [
    tag('pattern', { id, patternUnits: 'userSpaceOnUse', ...tile }, squares),
    tag('rect', { ...box, rx: 6, fill: hex(light) }),
    size < 2 ? '' : tag('rect', { ...box, rx: 6, fill: `url(#${id})` }),
  ].join('');
}

function coin({ x, y, width }: Box, [[angle = 0, r = 0, blindfold = 0] = []]: number[][]): string {
  const [cx, cy] = [x + width / 2, y + width / 2];
  const [fill, ink, stamp] =
    blindfold >= 1
      ? ['#455487', '#ebf0ff', '?']
      : Math.cos(angle) >= 0
        ? ['#f7c245', '#8c5708', 'φ']
        : ['#d4dbe8', '#54617a', '5'];
  const letter = { 'font-size': r * 1.2, 'font-weight': 600, 'text-anchor': 'middle', fill: ink };
  return (
    tag('circle', {
      cx,
      cy,
      r: r * 0.94,
      fill,
      stroke: ink,
      'stroke-opacity': 0.4,
      'stroke-width': r * 0.1,
    }) + tag('text', { x: cx, y: cy + r * (stamp === 'φ' ? 0.22 : 0.42), ...letter }, stamp)
  );
}

function table(
  { x, y, width }: Box,
  [[count = 0, reach = 0, rounding = 0, turn = 0] = []]: number[][],
): string {
  const corners = Array.from({ length: count }, (_, index) => {
    const angle = turn - Math.PI / 2 + ((2 * index + 1) * Math.PI) / count;
    return [x + width / 2 + reach * Math.cos(angle), y + width / 2 + reach * Math.sin(angle)].map(Math.round);
  });
  return tag('path', { d: `M${corners}z`, fill: '#c99e66', stroke: '#c99e66', 'stroke-width': 2 * rounding });
}

function silver(
  { x, y, width, height }: Box,
  [two = [], third = [], light = [], dark = []]: number[][],
): string {
  const corners = [...two, ...third.slice(0, 2)].map((part, index) =>
    ((index % 2 ? y : x) + part * Math.max(width, height)).toFixed(1),
  );
  const fill = hex(light.map((level, index) => (level + (dark[index] ?? 0)) / 2));
  return tag('path', { d: `M${corners}z`, fill, stroke: hex(dark.map((level) => level * 0.62)) });
}

/** The map of triangles, as its outline. */
function shapes(box: Box, [, middle = [], , [isStrip = 0] = []]: number[][]): string {
  if (isStrip) return tag('rect', { ...box, rx: 5, fill: hex(middle) });
  const [x, bottom, side] = [box.x, box.y + box.height, box.width];
  const bow = (across: number, up: number) => `a${side} ${side} 0 0 1 ${across} ${up}`;
  const rise = side * Math.sin(Math.PI / 3);
  return tag('path', {
    d: `M${x} ${bottom}${bow(side / 2, -rise)}${bow(side / 2, rise)}z`,
    fill: hex(middle),
  });
}

export function standInFor(
  shader: string,
  numbers: number[],
  values: number[][],
  lookup?: Uint16Array,
): string {
  const [x = 0, y = 0, width = 0, height = 0, picture = 0] = numbers;
  const box = { x, y, width, height };
  if (shader === 'shadow.frag') return '';
  // Its square has the side 1, and is scaled by the turn round it, so its middle is rounded as that pivot is.
  const corner = (near: number): number => tenths(near + 0.5) - 0.5;
  if (shader === 'picture.frag') return tag('use', { href: `#p${picture}`, x: corner(x), y: corner(y) });
  if (shader === 'map.frag' && lookup) return winningMap(box, values, lookup);
  if (shader === 'values.frag' && lookup) return valueMap(box, values, lookup);
  const standIn = { board, coin, table, silver, shapes }[shader.replace('.frag', '')];
  // Any other is shown as the dark place where it will be.
  return standIn ? standIn(box, values) : tag('rect', { ...box, rx: 6, fill: '#232e4d' });
}
