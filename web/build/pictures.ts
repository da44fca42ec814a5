// Dobble's pictures: Twemoji's SVGs, flattened to filled paths that a canvas and a PDF can both draw. An
// <img> would not do, since a strict Content-Security-Policy forbids blob: and data: addresses.
import { readFileSync } from 'node:fs';
import { DOMParser, type Element } from '@xmldom/xmldom';
import svgpath from 'svgpath';
import { type Fill, PACK_ENDS, PICTURE_BOX, PICTURES } from '../src/dobble/packs';
import { readCatalogues, stringsUnder } from './locales';

const TWEMOJI_BOX = 36;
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
  const path = svgpath(pathOf(element)).transform(transform).unarc().abs().round(0).rel();
  return [{ ...style, path: path.toString() }];
}

function picture(emoji: string): Fill[] {
  const code = emoji.codePointAt(0)?.toString(16);
  const svg = readFileSync(require.resolve(`@discordapp/twemoji/dist/svg/${code}.svg`), 'utf8');
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement as Element;
  const [, , width = 0, height = 0] = (root.getAttribute('viewBox') ?? '').split(' ').map(Number);
  const shift = `translate(${(TWEMOJI_BOX - width) / 2} ${(TWEMOJI_BOX - height) / 2})`;
  const centring = `scale(${PICTURE_BOX / TWEMOJI_BOX}) ${shift}`;
  try {
    return flatten(root, { colour: '#000000' }, centring);
  } catch (cause) {
    throw new Error(`The picture ${code} uses a part of SVG that is not supported`, { cause });
  }
}

/** Each pack as JSON. */
export function picturePacks(): string[] {
  return PACK_ENDS.map((end, pack) =>
    JSON.stringify(PICTURES.slice(PACK_ENDS[pack - 1] ?? 0, end).map(picture)),
  );
}

/** As JSON, by language. */
export function pictureNames(): string {
  const namesIn = (catalogue: string) => Object.values(stringsUnder(catalogue, 'dobble.picture.'));
  return JSON.stringify(
    Object.fromEntries([...readCatalogues()].map(([code, text]) => [code, namesIn(text)])),
  );
}
