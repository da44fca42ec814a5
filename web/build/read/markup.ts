const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

export type Attributes = Record<string, string | number | undefined>;

const written = (value: string | number): string =>
  typeof value === 'number' ? String(Number(value.toFixed(2))) : escaped(value);

export const openTag = (name: string, attributes: Attributes = {}): string =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${written(value)}"`))
    .join('')}>`;

/** `content` is markup already. */
export const tag = (name: string, attributes: Attributes, content = ''): string =>
  `${openTag(name, attributes)}${content}</${name}>`;

/** From red, green and blue, each from 0 to 1. */
export const hex = (levels: number[]): string =>
  `#${Buffer.from(levels.slice(0, 3).map((level) => Math.round(level * 255))).toString('hex')}`;

export const tenths = (number: number): number => Math.round(number * 10) / 10;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
