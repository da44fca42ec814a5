// How a worksheet's cells and lines are drawn. What they hold comes from the engine.
import type { Line } from './answers';
import { type Child, html, svg } from './dom';

/** The selector keeps a tablet from drawing them as emoji. */
const SUITS: Record<string, string> = { C: '♣\ufe0e', D: '♦\ufe0e', H: '♥\ufe0e', S: '♠\ufe0e' };
const CORNERS = [
  [11, 11],
  [29, 11],
  [29, 29],
  [11, 29],
] as const;

function coins(cell: string, isShown: boolean): Child {
  const discs = CORNERS.map(([cx, cy], index) =>
    svg('circle', { cx, cy, r: 7, class: isShown && cell[index] === '1' ? 'filled' : '' }),
  );
  const name: Record<string, string> = isShown
    ? { role: 'img', 'aria-label': cell }
    : { 'aria-hidden': 'true' };
  return svg('svg', { class: 'table', viewBox: '0 0 40 40', ...name }, ...discs);
}

function cards(cell: string, isShown: boolean): Child {
  const faces = cell.split('-').map(([rank = '', suit = '']) => {
    const look = isShown && 'DH'.includes(suit) ? 'face red' : 'face';
    return html(
      'span',
      { class: look },
      ...(isShown ? [rank.replace('T', '10'), html('br'), SUITS[suit]] : []),
    );
  });
  return html('span', { class: 'hand' }, ...faces);
}

/** A cell that is not shown keeps its shape, for the pupil to fill in. */
export function drawCell(style: string, cell: string, isShown: boolean): Child {
  if (style === 'coins' && /^[01]{4}$/.test(cell)) return coins(cell, isShown);
  if (style === 'cards') return cards(cell, isShown);
  return isShown && cell;
}

export function drawLines(lines: Line[], isKey: boolean): SVGElement {
  const size = 200;
  const margin = 20;
  const top = Math.min(...lines.flatMap(({ ends }) => [ends[1], ends[3]])) * size;
  const parts = lines.flatMap(({ ends, name }) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = ends.map((value) => value * size);
    if (!name) return isKey ? [svg('line', { x1, y1, x2, y2, class: 'answer' })] : [];
    // A name stands beside the middle of its line, away from the middle of the figure.
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const outwards = (margin * 1.1) / Math.hypot(x - size / 2, y - top / 3);
    const place = { x: x + (x - size / 2) * outwards, y: y + (y - top / 3) * outwards * 0.6 + 4 };
    return [svg('line', { x1, y1, x2, y2 }), svg('text', place, name)];
  });
  const viewBox = `${-margin / 2} ${top - 4} ${size + margin} ${margin + 6 - top}`;
  const label = lines.flatMap(({ name }) => name || []).join(', ');
  return svg('svg', { class: 'figure', viewBox, role: 'img', 'aria-label': label }, ...parts);
}
