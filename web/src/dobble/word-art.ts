import { type Art, blankCanvas, release } from './art';

/** Not Inter: the site has only a few of its letters, and a word must not mix two faces. */
const FACE = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';
const EM = 100;
const LEADING = 112;
/** Kept clear round a word, or two numbers side by side would read as one. */
const AIR = 9;
const MOST_LINES = 4;
/** All have a contrast of 4.5:1 on white. */
const COLOURS = ['#0f766e', '#c2410c', '#1d4ed8', '#7e22ce', '#be123c', '#1f2a44', '#3f6212', '#92400e'];
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** Upside down, these read as something else: 6 × 8 as 8 × 9, for one. */
export const UNDERLINED = /^(?=.*[69]|18|81)[01689 ×x·*+−:/=-]+$|^[bdnpquMWNZ]$/;
/** It is set close and on one line, so that it does not run into the numbers beside it. */
const SUM = /^\d[^\p{L}]{0,14}$/u;

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * The pieces between which a line may end. Each keeps the space or hyphen that follows it. A word is never
 * broken, since its language is not known, and so nor are its syllables.
 */
function pieces(word: string): string[] {
  return (word.match(/[^ -]*[ -]*/g) ?? []).flatMap((run) => {
    const letters = run.match(/\P{M}\p{M}*/gu) ?? [];
    return UNSPACED.test(run) && letters.length > 4 ? letters : run || [];
  });
}

function wrap(parts: string[], limit: number, width: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = (lines[lines.length - 1] ?? '') + part;
    if (lines.length > 0 && width(longer.trim()) <= limit) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines.map((line) => line.trim());
}

/** The lines that fit the smallest circle. */
function bestLines(word: string, width: (text: string) => number): string[] {
  if (SUM.test(word)) return [word.replace(/ ?([×·+−:=÷]) ?/g, '\u2009$1\u2009')];
  const whole = width(word);
  const span = (lines: string[]): number => Math.hypot(Math.max(...lines.map(width)), lines.length * LEADING);
  let best = [word];
  for (let limit = whole; whole > 4 * EM && limit > EM; limit *= 0.9) {
    const lines = wrap(pieces(word), limit, width);
    if (lines.length <= MOST_LINES && span(lines) < span(best)) best = lines;
  }
  return best;
}

function setFont(context: CanvasRenderingContext2D, word: string): void {
  context.font = `700 ${EM}px ${FACE}`;
  context.direction = RIGHT_TO_LEFT.test(word) ? 'rtl' : 'ltr';
  context.textAlign = 'center';
}

function colourOf(word: string): string {
  const hash = [...word].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return COLOURS[hash % COLOURS.length] ?? '';
}

/** A filler: a letter and a digit cut out of a disc, which no word of the user's looks like. */
export function tagArt(tag: string): Art {
  const colour = colourOf(tag.charAt(0));
  const disc: Art['paint'] = (context, side) => {
    context.beginPath();
    context.arc(side / 2, side / 2, side * 0.49, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  };
  return {
    colour,
    cover: disc,
    paint(context, side) {
      context.save();
      disc(context, side);
      setFont(context, tag);
      context.globalCompositeOperation = 'destination-out';
      context.scale(side / (2 * EM), side / (2 * EM));
      context.fillText(tag, EM, 1.36 * EM);
      context.restore();
    },
  };
}

/** The browser shapes the word, so any script works. */
export function wordArt(word: string): Art {
  const ruler = blankCanvas(1);
  setFont(ruler, word);
  const lines = bestLines(word, (text) => ruler.measureText(text).width);
  const boxes = lines.map((line, row): Box => {
    const ink = ruler.measureText(line);
    return {
      left: -ink.actualBoundingBoxLeft - AIR,
      right: ink.actualBoundingBoxRight + AIR,
      top: row * LEADING - ink.actualBoundingBoxAscent - AIR / 2,
      bottom: row * LEADING + ink.actualBoundingBoxDescent + AIR / 2,
    };
  });
  release(ruler);
  const [first] = boxes;
  const underline =
    first && UNDERLINED.test(word)
      ? { left: first.left + AIR, right: first.right - AIR, top: 10, bottom: 20 }
      : undefined;
  if (underline) boxes.push(underline);

  const edges = (edge: keyof Box): number[] => boxes.map((box) => box[edge]);
  const [left, right] = [Math.min(...edges('left')), Math.max(...edges('right'))];
  const [top, bottom] = [Math.min(...edges('top')), Math.max(...edges('bottom'))];
  const extent = Math.max(right - left, bottom - top, EM / 2) * 1.02;
  const colour = colourOf(word);

  const within = (draw: (context: CanvasRenderingContext2D) => void): Art['paint'] => {
    return (context, side) => {
      context.save();
      context.translate(side / 2, side / 2);
      context.scale(side / extent, side / extent);
      context.translate(-(left + right) / 2, -(top + bottom) / 2);
      context.fillStyle = colour;
      draw(context);
      context.restore();
    };
  };
  const fill = (context: CanvasRenderingContext2D, box: Box, down = box.bottom): void =>
    context.fillRect(box.left, box.top, box.right - box.left, down - box.top);

  return {
    // An emoji has colours of its own.
    colour: /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(word) ? undefined : colour,
    letter: EM / extent,
    paint: within((context) => {
      setFont(context, word);
      for (const [row, line] of lines.entries()) context.fillText(line, 0, row * LEADING);
      if (underline) fill(context, underline);
    }),
    // Each line reaches down to the next, so that nothing slips in between letters or lines.
    cover: within((context) => {
      for (const [row, box] of boxes.entries())
        fill(context, box, Math.max(box.bottom, boxes[row + 1]?.top ?? box.bottom));
    }),
  };
}
