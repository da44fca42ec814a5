// Files as a teacher brings them to the deck maker.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURES } from '../../web/src/dobble/packs';
import { ROOT } from '../browser/support/server';

const FOLDER = join(ROOT, 'build/bench-pictures');

function svgOf(index) {
  const code = PICTURES[index % PICTURES.length].codePointAt(0).toString(16);
  return readFileSync(join(ROOT, `web/node_modules/@discordapp/twemoji/dist/svg/${code}.svg`), 'base64');
}

/** Runs in the page. A photo is a picture on a grainy ground, which is as slow to decode as a real one. */
async function paint({ svg, index, isPhoto }) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
  await image.decode();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!isPhoto) {
    Object.assign(canvas, { width: 512, height: 512 });
    context.drawImage(image, 0, 0, 512, 512);
    return canvas.toDataURL('image/png');
  }
  Object.assign(canvas, { width: 4000, height: 3000 });
  if (!window.grain) {
    window.grain = new ImageData(4000, 3000);
    const pixels = new Uint32Array(window.grain.data.buffer);
    for (let at = 0, state = 1; at < pixels.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      pixels[at] = 0xff406020 + (state >>> 28) * 0x010101;
    }
  }
  context.putImageData(window.grain, 0, 0);
  context.drawImage(image, 800 + index, 500, 2000, 2000);
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** The paths of 512 px icons with a clear ground, or of 12-megapixel photos. */
export async function ownPictures(page, kind: 'icon' | 'photo', count) {
  mkdirSync(FOLDER, { recursive: true });
  await page.goto('about:blank');
  const paths = [];
  for (let index = 0; index < count; index++) {
    const isPhoto = kind === 'photo';
    const path = join(FOLDER, `${kind}-${index}.${isPhoto ? 'jpg' : 'png'}`);
    paths.push(path);
    if (existsSync(path)) continue;
    const address = await page.evaluate(paint, { svg: svgOf(index), index, isPhoto });
    writeFileSync(path, Buffer.from(address.split(',')[1], 'base64'));
  }
  return paths;
}
