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

/** The pixels' distances from the left, by their row. */
function byRow(pixels, width) {
  const rows = new Map();
  for (const pixel of pixels) {
    const y = Math.floor(pixel / width);
    if (!rows.has(y)) rows.set(y, []);
    rows.get(y).push(pixel % width);
  }
  return rows;
}

/** The first and the last of the pixels in each row. */
function rowEnds(pixels, width) {
  return [...byRow(pixels, width)].map(([y, xs]) => [
    y * width + Math.min(...xs),
    y * width + Math.max(...xs),
  ]);
}

/** Rows that lie further apart than the nearest pair so far cannot hold a nearer one. */
function gapBetween(ones, others, width) {
  const otherRows = [...byRow(others, width)];
  let least = Number.POSITIVE_INFINITY;
  for (const [y, xs] of byRow(ones, width)) {
    for (const [otherY, otherXs] of otherRows) {
      const down = (otherY - y) ** 2;
      if (down >= least) continue;
      for (const x of xs) for (const otherX of otherXs) least = Math.min(least, down + (otherX - x) ** 2);
    }
  }
  return Math.sqrt(least) / PIXELS_PER_MM;
}

/** The two pixels that lie furthest apart are both at the end of a row. */
function diameterOf(pixels, width) {
  const ends = rowEnds(pixels, width)
    .flat()
    .map((pixel) => ({ x: pixel % width, y: Math.floor(pixel / width) }));
  let most = 0;
  for (const one of ends)
    for (const other of ends) most = Math.max(most, (one.x - other.x) ** 2 + (one.y - other.y) ** 2);
  return Math.sqrt(most) / PIXELS_PER_MM;
}

function measureCard(cut, blank, layers) {
  const { width } = blank;
  const ends = rowEnds(cut.pixels, width);
  let ink = 0;
  const edges = layers.map(({ grey }) => {
    const isInk = (pixel) => grey[pixel] < INK && blank.grey[pixel] >= INK;
    const edge = [];
    for (const [first, last] of ends) {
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
  const area = ends.reduce((sum, [first, last]) => sum + last - first, 0);
  const sizes = edges.map((edge) => diameterOf(edge, width));
  return {
    width: cut.width,
    height: cut.height,
    ink: ink / area,
    gap: Math.min(
      ...edges.slice(1).map((edge, index) => gapBetween(edge, edges.slice(0, index + 1).flat(), width)),
    ),
    margin: gapBetween(edges.flat(), cut.pixels, width),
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
