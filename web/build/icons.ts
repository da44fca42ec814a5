import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';

const VIEW_BOX = 64;
/** A launcher may crop an icon to a circle, so the pebbles keep to the middle. */
const SCALE = 0.8;

const svg = readFileSync(join(__dirname, '../src/icon.svg'), 'utf8');
const attribute = (tag: string, name: string): string =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
const fillOf = (tag: string): number[] => [...Buffer.from(attribute(tag, 'fill').slice(1), 'hex')];

/** icon.svg, which is a ground and some ellipses, as the square PNG that home screens want. */
export function iconPng(size: number): Buffer {
  const png = new PNG({ width: size, height: size });
  const ground = [...fillOf(/<rect[^>]*>/.exec(svg)?.[0] ?? ''), 255];
  for (let pixel = 0; pixel < size * size; pixel++) png.data.set(ground, pixel * 4);

  const pixelsPerUnit = (size * SCALE) / VIEW_BOX;
  for (const [tag] of svg.matchAll(/<ellipse[^>]*>/g)) {
    const [cx = 0, cy = 0, rx = 1, ry = 1] = ['cx', 'cy', 'rx', 'ry'].map((name) =>
      Number(attribute(tag, name)),
    );
    const angle = (Number(/rotate\((\S+)/.exec(tag)?.[1] ?? 0) * Math.PI) / 180;
    const fill = fillOf(tag);
    for (let pixel = 0; pixel < size * size; pixel++) {
      const x = ((pixel % size) + 0.5 - size / 2) / pixelsPerUnit + VIEW_BOX / 2 - cx;
      const y = (Math.floor(pixel / size) + 0.5 - size / 2) / pixelsPerUnit + VIEW_BOX / 2 - cy;
      const reach = Math.hypot(
        (x * Math.cos(angle) + y * Math.sin(angle)) / rx,
        (y * Math.cos(angle) - x * Math.sin(angle)) / ry,
      );
      const cover = Math.min((1 - reach) * ry * pixelsPerUnit + 0.5, 1);
      if (cover <= 0) continue;
      fill.forEach((value, channel) => {
        const under = png.data.readUInt8(pixel * 4 + channel);
        png.data[pixel * 4 + channel] = Math.round(under + (value - under) * cover);
      });
    }
  }
  return PNG.sync.write(png);
}
