// A poster: the shapes that src/gfx/painter.cpp drew, as SVG.
import type { MirrorNode } from '../../src/protocol';
import { pictureDefinition, standInFor } from './effects';
import { type Attributes, escaped, hex, openTag, tag, tenths } from './markup';

/** Its colour is packed as alpha, blue, green, red. Painter::sketch's callers give each kind's numbers. */
type Shape = [kind: string, text: string, colour: number, ...numbers: number[]];

type Rect = MirrorNode['rect'];

/** As in src/ui/theme.h. */
const BUTTON_RADIUS = 14;
const BUTTON_HEIGHT = 48;
/** A shorter run of markup is cheaper to repeat than to share. */
const LONG_RUN = 1000;

export interface Sketch {
  /** Red, green and blue, from 0 to 1. */
  ground: number[];
  shapes: Shape[];
  /** The engine's, where a shader's table lies until the next command. */
  memory: ArrayBufferLike;
}

export interface Poster {
  width: number;
  height: number;
  /** These two are markup. */
  body: string;
  definitions: string[];
}

function paint(how: 'fill' | 'stroke', packed: number): Attributes {
  const [alpha = 1, ...bgr] = [24, 16, 8, 0].map((shift) => ((packed >>> shift) & 255) / 255);
  return { fill: 'none', [how]: hex(bgr.reverse()), opacity: alpha < 1 ? alpha : undefined };
}

function arc([x = 0, y = 0, radius = 0, from = 0, to = 0]: number[]): string {
  // In two halves, since one that ends where it began draws nothing.
  const at = (angle: number) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(tenths);
  const half = (end: number) => `A${tenths(radius)} ${tenths(radius)} 0 0 ${to > from ? 1 : 0} ${at(end)}`;
  return `M${at(from)}${half((from + to) / 2)}${half(to)}`;
}

function drawn([kind, text, colour, ...exact]: Shape): string {
  const numbers = exact.map(tenths);
  const [x = 0, y = 0, a = 0, b = 0, c = 0, d = 0] = numbers;
  const fill = paint('fill', colour);
  const stroke = (width: number) => ({ ...paint('stroke', colour), 'stroke-width': width });
  const box = (inset: number) => ({
    x: x + inset,
    y: y + inset,
    width: Math.max(a - 2 * inset, 0),
    height: Math.max(b - 2 * inset, 0),
    rx: c > inset ? Math.min(c, a / 2, b / 2) - inset : undefined,
  });
  switch (kind) {
    case 'fill':
      return tag('rect', { ...box(0), ...fill });
    case 'stroke':
      return tag('rect', { ...box(d / 2), ...stroke(d) });
    case 'disc':
      return tag('circle', { cx: x, cy: y, r: a, ...fill });
    case 'ring':
      return tag('circle', { cx: x, cy: y, r: a, ...stroke(b) });
    case 'arc':
      return tag('path', { d: arc(exact), ...stroke(d) });
    case 'polyline':
      return tag('path', { d: `M${numbers.slice(2)}${y ? 'z' : ''}`, ...stroke(x) });
    case 'polygon':
      return tag('path', { d: `M${numbers}z`, ...fill });
    case 'text': {
      // A picture cannot load the site's font, so the reader's own is fitted to the same width.
      const place = { x: tenths(x - d * c), y: tenths(y + a * 0.36), textLength: d };
      const font = { 'font-size': a, 'font-weight': b ? 600 : undefined, lengthAdjust: 'spacingAndGlyphs' };
      return tag('text', { ...place, ...font, ...fill }, escaped(text));
    }
    default:
      throw new Error(`A poster cannot have a shape called ${kind}`);
  }
}

/** Whether a shape begins right of that or under it, as the words beside a picture do. */
function isBeyond([kind, , , ...numbers]: Shape, [left, top, width, height]: Rect): boolean {
  const [x = 0, y = 0] = numbers.slice(kind === 'polyline' ? 2 : 0);
  return x > left + width + 1 || y > top + height + 1;
}

const beginsIn = (shape: Shape, rect: Rect): boolean => {
  const [x = 0, y = 0] = shape.slice(shape[0] === 'polyline' ? 5 : 3) as number[];
  return x >= rect[0] - 1 && y >= rect[1] - 1 && !isBeyond(shape, rect);
};

/** The places of buttons and sliders. A card or a square can be pressed too, but has no button's face. */
function controlsOf(nodes: MirrorNode[], shapes: Shape[]): Rect[] {
  const hasFace = (rect: Rect): boolean =>
    shapes.some(
      ([kind, , , ...numbers]) =>
        kind === 'fill' &&
        numbers[4] === BUTTON_RADIUS &&
        rect.every((length, at) => Math.abs(length - (numbers[at] ?? 0)) <= 1),
    );
  const isButton = ({ role, rect }: MirrorNode): boolean =>
    (role === 'button' || role === 'toggle') && rect[3] <= BUTTON_HEIGHT && hasFace(rect);
  return nodes.filter((node) => node.id.endsWith('/track') || isButton(node)).map(({ rect }) => rect);
}

/** It is cut to `picture`, with the margin that the figure has round that, and has no controls. */
export function posterOf({ ground, shapes, memory }: Sketch, picture: Rect, nodes: MirrorNode[]): Poster {
  const controls = controlsOf(nodes, shapes);
  const body: string[] = [];
  const definitions = new Set<string>();
  const values: number[][] = [];
  let table: Uint16Array | undefined;
  let clip = '';
  let openClip = '';
  let turns = 0;
  // A clip begins only with its first shape, so that the words' own leave no trace.
  const applyClip = (): void => {
    if (turns > 0 || clip === openClip) return;
    if (openClip) body.push('</svg>');
    body.push(clip);
    openClip = clip;
  };
  for (const shape of shapes) {
    const [kind, text, , ...numbers] = shape;
    const [x = 0, y = 0, a = 0, b = 0, c = 0] = numbers;
    if (kind === 'value') {
      values.push(numbers);
    } else if (kind === 'table') {
      table = new Uint16Array(memory, Number(text), x * x);
    } else if (kind === 'clip') {
      clip = openTag('svg', { x, y, width: a, height: b, viewBox: [x, y, a, b].map(tenths).join(' ') });
    } else if (kind === 'turn') {
      applyClip();
      turns++;
      const turn = `rotate(${tenths((a * 180) / Math.PI)})scale(${b} ${c})`;
      const back = `translate(${-tenths(x)} ${-tenths(y)})`;
      body.push(openTag('g', { transform: `translate(${tenths(x)} ${tenths(y)})${turn}${back}` }));
    } else if (kind === 'turned') {
      turns--;
      if (body.at(-1)?.startsWith('<g transform')) body.pop();
      else body.push('</g>');
    } else {
      const own = kind === 'effect' ? values.splice(0) : [];
      if (isBeyond(shape, picture) || controls.some((rect) => beginsIn(shape, rect))) continue;
      applyClip();
      if (kind === 'effect' && c > 0) definitions.add(pictureDefinition(c));
      body.push(kind === 'effect' ? standInFor(text, numbers, own, table) : drawn(shape));
    }
  }
  const [margin, , wide, high] = picture;
  const [width, height] = [wide + 2 * margin, high + 2 * margin];
  const paper = tag('rect', { width, height, rx: 14, fill: hex(ground) });
  const all = [paper, ...body, openClip && '</svg>'].join('');
  return { width, height, body: all, definitions: [...definitions] };
}

/** Whether it closes just the groups that it opens. */
function isWhole(markup: string): boolean {
  let depth = 0;
  for (const [, closes] of markup.matchAll(/<(\/?)g\b/g)) {
    depth += closes ? -1 : 1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** Moves what lies between the words into `shared`, since gzip does not look a whole poster back. */
function share(body: string, shared: Map<string, string>): string {
  const runs = body.split(/(<text.*?<\/text>|<\/?svg[^>]*>)/).map((run) => {
    if (run.length < LONG_RUN || !isWhole(run)) return run;
    if (!shared.has(run)) shared.set(run, `s${shared.size}`);
    return tag('use', { href: `#${shared.get(run)}` });
  });
  return runs.join('');
}

/**
 * One file for a figure's poster in every language, where poster.svg#hu shows the Hungarian one. They are
 * nearly the same, so compressed they cost little more than one.
 */
export function posterFile(byLanguage: Map<string, Poster>): string {
  const posters = [...byLanguage.values()];
  const { width = 0, height = 0 } = posters[0] ?? {};
  const bodies = [...new Set(posters.map(({ body }) => body))];
  const leftOf = (body: string): number => bodies.indexOf(body) * 2 * width;
  const shared = new Map<string, string>();
  const pictures = bodies.map((body) => tag('svg', { x: leftOf(body), width, height }, share(body, shared)));
  const definitions = [
    ...new Set(posters.flatMap(({ definitions }) => definitions)),
    ...[...shared].map(([run, id]) => tag('g', { id }, run)),
  ];
  const content = [
    tag('defs', {}, definitions.join('')),
    ...[...byLanguage].map(([id, { body }]) =>
      tag('view', { id, viewBox: `${leftOf(body)} 0 ${width} ${height}` }),
    ),
    ...pictures,
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'Inter,system-ui,sans-serif',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return tag('svg', root, content.join('').replace(/><\/(rect|circle|path|use)>/g, '/>'));
}
