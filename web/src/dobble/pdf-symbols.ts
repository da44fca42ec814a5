import { drawSvgPath, FillRule, type PDFContext, type PDFRef, rgb } from '@cantoo/pdf-lib';
import { zlibSync } from 'fflate';
import { breathe } from '../breath';
import { type Art, blankCanvas, coverage, encode, onWhite, release } from './art';
import { inSquare } from './bitmap-art';
import { type Fill, PICTURE_BOX } from './packs';

const DOTS_PER_MILLIMETRE = 300 / 25.4;

function channels(colour: string): [number, number, number] {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  const channel = (at: number): number => Number.parseInt(digits.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function colourOf(colour: string) {
  const [red, green, blue] = channels(colour);
  return rgb(red / 255, green / 255, blue / 255);
}

function embedPaths(pdf: PDFContext, fills: Fill[]): PDFRef {
  const operators = fills.flatMap(({ colour, path, evenOdd, opacity }, index) =>
    drawSvgPath(path, {
      x: 0,
      y: PICTURE_BOX,
      scale: 1,
      color: colourOf(colour),
      borderColor: undefined,
      borderWidth: 0,
      fillRule: evenOdd ? FillRule.EvenOdd : FillRule.NonZero,
      graphicsState: opacity === undefined ? undefined : `G${index}`,
    }),
  );
  const states = fills.flatMap(({ opacity }, index) =>
    opacity === undefined ? [] : [[`G${index}`, { ca: opacity }]],
  );
  return pdf.register(
    pdf.formXObject(operators, {
      BBox: [0, 0, PICTURE_BOX, PICTURE_BOX],
      Matrix: [1 / PICTURE_BOX, 0, 0, 1 / PICTURE_BOX, 0, 0],
      Resources: { ExtGState: Object.fromEntries(states) },
    }),
  );
}

/** For RunLengthDecode. A mask is mostly long runs, and finding them takes a tenth of the time of deflating it. */
function inRuns(bytes: Uint8Array): Uint8Array {
  const [LONGEST, END] = [128, 128];
  const runs = new Uint8Array(2 * bytes.length + 1);
  let length = 0;
  for (let at = 0; at < bytes.length; ) {
    const first = at++;
    const limit = Math.min(first + LONGEST, bytes.length);
    while (at < limit && bytes[at] === bytes[first]) at++;
    // 0 stands for one byte, 255 for two alike, and so on down.
    runs[length++] = 257 - (at - first);
    runs[length++] = bytes[first] ?? 0;
  }
  runs[length++] = END;
  return runs.subarray(0, length);
}

/** A word is one flat colour and a picture a JPEG, each seen through a mask of its own shape. */
async function embedBitmap(pdf: PDFContext, art: Art, side: number): Promise<PDFRef> {
  const context = art.picture ? await inSquare(art.picture, side, art.crop) : blankCanvas(side);
  if (!art.picture) art.paint(context, side);
  const alpha = coverage(context);
  await breathe();
  const image = { Type: 'XObject', Subtype: 'Image', Width: side, Height: side, BitsPerComponent: 8 };
  const Filter = ['FlateDecode', 'RunLengthDecode'];
  const SMask = pdf.register(
    pdf.stream(zlibSync(inRuns(alpha), { level: 1, mem: 0 }), { ...image, ColorSpace: 'DeviceGray', Filter }),
  );
  if (art.colour) {
    release(context);
    const ColorSpace = [
      'Indexed',
      'DeviceRGB',
      0,
      pdf.register(pdf.stream(Uint8Array.from(channels(art.colour)))),
    ];
    const blank = new Uint8Array(Math.ceil(side / 8) * side);
    return pdf.register(pdf.flateStream(blank, { ...image, BitsPerComponent: 1, ColorSpace, SMask }));
  }
  await breathe();
  onWhite(context);
  const jpeg = new Uint8Array(encode(context, 'image/jpeg'));
  return pdf.register(pdf.stream(jpeg, { ...image, ColorSpace: 'DeviceRGB', Filter: 'DCTDecode', SMask }));
}

/** An object that fills the unit square: paths, or a bitmap with 300 dpi at the largest that it is drawn. */
export async function embed(pdf: PDFContext, art: Art, millimetres: number): Promise<PDFRef> {
  return art.fills
    ? embedPaths(pdf, art.fills)
    : embedBitmap(pdf, art, Math.ceil(millimetres * DOTS_PER_MILLIMETRE));
}
