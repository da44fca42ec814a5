// Dobble's pictures: Twemoji's SVGs, flattened to filled paths that a canvas and a PDF can both draw. An
// <img> would not do, since a strict Content-Security-Policy forbids blob: and data: addresses.
import { readFileSync } from 'node:fs';
import { DOMParser, type Element } from '@xmldom/xmldom';
import svgpath from 'svgpath';
import { type Fill, PACK_ENDS, PICTURE_BOX } from '../src/dobble/packs';

/** Links rely on this order. The names are in dobble_pictures.txt of each language. */
const CODES = `
  1f34e 1f41e 1f9c0 1f335 1f514 1f680 1f40c 1f344 2602 1f433 1f451 1f438 1f511 1f49c 2b50 1f420 1f437
  1f3e0 1f333 1f697 1f31e 1f347 1f989 1f419 1f4a7 1f525 1f340 1f3c0 1f381 1f512 1f4d8 1f3a9 1f455 1f98a
  1f427 1f418 1f422 1f98b 1f349 1f355 1f369 1f955 1f30d 1f48e 1f3b2 23f0 1f4f7 1f941 1f9e9 1f916 1f435
  1f68c 2693 1f319 1f431 1f4a1 1f9f2 1f34c 1f353 1f34d 1f352 1f350 1f34b 1f33d 1f966 1f346 1f951 1f354
  1f35f 1f968 1f35e 1f366 1f382 1f36d 1f36b 1f383 1f436 1f430 1f981 1f43b 1f434 1f42e 1f42d 1f992 1f42b
  1f994 1f43f 1f987 1f986 1f99c 1f9a9 1f41d 1f577 1f980 1f40d 1f995 1f337 1f33b 1f341 1f334 1f308 2744
  26a1 1f30b 1f3f0 1f682 1f69c 1f6b2 2708 1f681 26f5 1f388 1fa81 1f3b8 1f3ba 1f3a7 1f3c6 1f3a8 270f 2702
  1f528 1f9f9 1f56f 231b 260e 1f453 1f462 1f9e6 1f9e4 1f457 1f392 1fa91 1f444
`
  .trim()
  .split(/\s+/);

const UNDERSTOOD = new Set(
  'xmlns viewBox d cx cy r rx ry fill fill-rule clip-rule opacity transform'.split(' '),
);

function pathOf(element: Element): string {
  if (element.tagName === 'path') return element.getAttribute('d') ?? '';
  if (element.tagName !== 'circle' && element.tagName !== 'ellipse') throw new Error(`<${element.tagName}>`);
  const number = (name: string): number => Number(element.getAttribute(name) ?? element.getAttribute('r'));
  const [x, y, across, down] = [number('cx'), number('cy'), number('rx'), number('ry')];
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

function flatten(element: Element, outer: Omit<Fill, 'path'>, outerTransform: string): Fill[] {
  for (const { name } of Array.from(element.attributes)) if (!UNDERSTOOD.has(name)) throw new Error(name);
  const opacity = element.getAttribute('opacity');
  const style = {
    colour: element.getAttribute('fill') ?? outer.colour,
    opacity: opacity ? Number(opacity) : outer.opacity,
    evenOdd: element.getAttribute('fill-rule') === 'evenodd' || outer.evenOdd,
  };
  const transform = `${outerTransform} ${element.getAttribute('transform') ?? ''}`.trim();
  if (element.tagName === 'svg' || element.tagName === 'g') {
    return Array.from(element.children).flatMap((child) => flatten(child, style, transform));
  }
  if (style.colour === 'none') return [];
  const path = svgpath(pathOf(element)).transform(transform).unarc().abs().round(2).rel().round(2);
  return [{ ...style, path: path.toString() }];
}

function picture(code: string): Fill[] {
  const svg = readFileSync(require.resolve(`@discordapp/twemoji/dist/svg/${code}.svg`), 'utf8');
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement as Element;
  const [, , width = 0, height = 0] = (root.getAttribute('viewBox') ?? '').split(' ').map(Number);
  const centring = `translate(${(PICTURE_BOX - width) / 2} ${(PICTURE_BOX - height) / 2})`;
  try {
    return flatten(root, { colour: '#000000' }, centring);
  } catch (cause) {
    throw new Error(`The picture ${code} uses a part of SVG that is not supported`, { cause });
  }
}

/** Each pack as JSON. */
export function picturePacks(): string[] {
  return PACK_ENDS.map((end, pack) =>
    JSON.stringify(CODES.slice(PACK_ENDS[pack - 1] ?? 0, end).map(picture)),
  );
}
