// Measures a printed deck from its pixels, as poppler renders them. It knows nothing of the layout.
import { execFileSync } from 'node:child_process';
import { decodePDFRawStream, PDFArray, PDFDocument, PDFName } from '@cantoo/pdf-lib';

const PIXELS_PER_MM = 6;
/** Paler than this is paper. */
const INK = 245;

/** Each page in grey. */
export function render(pdf) {
  const resolution = String(PIXELS_PER_MM * 25.4);
  let rest = execFileSync('pdftoppm', ['-gray', '-r', resolution, '-'], { input: pdf, maxBuffer: 2 ** 30 });
  const pages = [];
  while (rest.length > 0) {
    const [header, across, down] = /^P5\s(\d+) (\d+)\s255\s/.exec(rest.subarray(0, 32).toString('latin1'));
    const [width, height] = [Number(across), Number(down)];
    pages.push({ width, height, grey: rest.subarray(header.length, header.length + width * height) });
    rest = rest.subarray(header.length + width * height);
  }
  return pages;
}

/** The PDF with only the symbols that `keeps`, by their place in the order of drawing. */
async function withOnly(bytes, keeps) {
  const pdf = await PDFDocument.load(bytes);
  for (const page of pdf.getPages()) {
    const contents = page.node.Contents();
    const streams =
      contents instanceof PDFArray ? contents.asArray().map((ref) => pdf.context.lookup(ref)) : [contents];
    const text = streams
      .map((each) => Buffer.from(decodePDFRawStream(each).decode()).toString('latin1'))
      .join('\n');
    let drawn = 0;
    const kept = text.replace(/\/\S+ Do/g, (call) => (keeps(drawn++) ? call : ''));
    page.node.set(PDFName.of('Contents'), pdf.context.register(pdf.context.stream(kept)));
  }
  return pdf.save();
}

/** The connected marks that are as large as a card, each as its pixels and its box in millimetres. */
export function largeMarks({ width, grey }) {
  const seen = new Uint8Array(grey.length);
  const marks = [];
  for (let start = 0; start < grey.length; start++) {
    if (seen[start] || grey[start] >= INK) continue;
    const pixels = [start];
    seen[start] = 1;
    let [left, right, bottom] = [width, 0, 0];
    for (const pixel of pixels) {
      [left, right, bottom] = [
        Math.min(left, pixel % width),
        Math.max(right, pixel % width),
        Math.max(bottom, pixel),
      ];
      for (const step of [-1, 1, -width, width]) {
        if (seen[pixel + step] || !(grey[pixel + step] < INK)) continue;
        seen[pixel + step] = 1;
        pixels.push(pixel + step);
      }
    }
    const top = Math.floor(start / width);
    bottom = Math.floor(bottom / width);
    const mm = (length) => length / PIXELS_PER_MM;
    const box = {
      x: mm(left + right + 1) / 2,
      y: mm(top + bottom + 1) / 2,
      width: mm(right - left),
      height: mm(bottom - top),
    };
    if (box.height > 30) marks.push({ ...box, pixels, left, right, top, bottom });
  }
  return marks;
}

function distances(ones, others, width) {
  const [xs, ys] = [
    Int32Array.from(others, (pixel) => pixel % width),
    Int32Array.from(others, (pixel) => pixel / width),
  ];
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  for (const pixel of ones) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    for (let i = 0; i < xs.length; i++) {
      const square = (xs[i] - x) ** 2 + (ys[i] - y) ** 2;
      if (square < least) least = square;
      if (square > most) most = square;
    }
  }
  return { least: Math.sqrt(least) / PIXELS_PER_MM, most: Math.sqrt(most) / PIXELS_PER_MM };
}

function measureCard(cut, blank, layers) {
  const { width } = blank;
  const ends = new Map();
  for (const pixel of cut.pixels) {
    const [first, last] = ends.get(Math.floor(pixel / width)) ?? [pixel, pixel];
    ends.set(Math.floor(pixel / width), [Math.min(first, pixel), Math.max(last, pixel)]);
  }
  let ink = 0;
  const edges = layers.map(({ grey }) => {
    const isInk = (pixel) => grey[pixel] < INK && blank.grey[pixel] >= INK;
    const edge = [];
    for (const [first, last] of ends.values()) {
      for (let pixel = first; pixel <= last; pixel++) {
        if (!isInk(pixel)) continue;
        const isEdge = !(
          isInk(pixel - 1) &&
          isInk(pixel + 1) &&
          isInk(pixel - width) &&
          isInk(pixel + width)
        );
        if (isEdge) edge.push(pixel);
        // A pixel at the edge is half covered on average.
        ink += isEdge ? 0.5 : 1;
      }
    }
    return edge;
  });
  const area = [...ends.values()].reduce((sum, [first, last]) => sum + last - first, 0);
  const sizes = edges.map((edge) => distances(edge, edge, width).most);
  return {
    width: cut.width,
    height: cut.height,
    ink: ink / area,
    gap: Math.min(
      ...edges.slice(1).map((edge, index) => distances(edge, edges.slice(0, index + 1).flat(), width).least),
    ),
    margin: distances(edges.flat(), cut.pixels, width).least,
    smallest: Math.min(...sizes),
    ratio: Math.max(...sizes) / Math.min(...sizes),
  };
}

/** For each page its cards, in millimetres. Each place on the cards is rendered alone, to tell symbols apart. */
export async function measurePdf(bytes, size) {
  const blanks = render(await withOnly(bytes, () => false));
  const layers = [];
  for (let place = 0; place < size; place++)
    layers.push(render(await withOnly(bytes, (index) => index % size === place)));
  return blanks.map((blank, page) =>
    largeMarks(blank).map((cut) =>
      measureCard(
        cut,
        blank,
        layers.map((layer) => layer[page]),
      ),
    ),
  );
}

export const least = (cards, key) => Math.min(...cards.map((card) => card[key]));
export const most = (cards, key) => Math.max(...cards.map((card) => card[key]));
export const mean = (cards, key) => cards.reduce((sum, card) => sum + card[key], 0) / cards.length;
