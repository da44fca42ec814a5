import { encode } from 'uqr';
import { isFramed } from '../framed';
import { inParts } from './code-parts';
import type { Context } from './context';
import { button, html, refill, svg } from './dom';
import { closeButton, openLayer } from './layer';

/** The bytes that the largest QR code holds. */
const LONGEST = 2953;
/** Up to here the stronger error correction still leaves the squares large. */
const SHORT = 200;
/** From here on the squares are too small to scan across a room. */
const DENSE = 600;
/** Trying all eight masks on more would hold the page up, and a scanner must read any of them. */
const ONE_MASK_FROM = 1200;
/** Long enough for a slow tablet to decode a frame or two. */
const PART_MS = 700;
/** More would take too long to hold up. */
const MOST_PARTS = 20;

/** Black on white in any theme, as scanners expect. */
export function qrCode(address: string, label: string): SVGElement {
  const { data, size } = encode(address, {
    ecc: address.length <= SHORT ? 'M' : 'L',
    maskPattern: address.length < ONE_MASK_FROM ? -1 : 0,
    border: 4,
  });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return svg(
    'svg',
    {
      class: 'qr',
      viewBox: `0 0 ${size} ${size}`,
      role: 'img',
      'aria-label': label,
      'shape-rendering': 'crispEdges',
    },
    svg('rect', { width: size, height: size, fill: '#fff' }),
    svg('path', { d: squares.join(''), fill: '#000' }),
  );
}

/** Fills the window with a code, or with several in turn. `name` says whose it is. */
function enlarge({ words }: Context, texts: string[], name = ''): void {
  const label = words.say('qr');
  const codes: SVGElement[] = [];
  const place = html('div');
  const turn = html('p');
  const caption =
    (name !== '' || texts.length > 1) &&
    html('div', { class: 'caption', 'data-id': 'teacher/qr/caption' }, name && html('h2', {}, name), turn);
  const show = (index: number): void => {
    codes[index] ??= qrCode(texts[index] ?? '', label);
    refill(place, codes[index]);
    if (texts.length === 1) return;
    turn.textContent = words.say('hand_in.part', { number: index + 1, total: texts.length });
    setTimeout(() => place.isConnected && show((index + 1) % texts.length), PART_MS);
  };
  show(0);
  openLayer('projector', label, (close) =>
    html('div', { class: caption ? 'captioned' : '' }, place, caption, closeButton('qr/close', words, close)),
  );
  // A frame may be small. Where the host page does not allow this, the code fills the frame.
  if (isFramed)
    place
      .closest('.projector')
      ?.requestFullscreen?.()
      .catch(() => undefined);
}

/** The button that shows a hand-in to the teacher's camera. A small code would not be read, so there is none. */
export function handInCode(context: Context, link: string, name: string): HTMLElement {
  const { words } = context;
  // A file's address would only give away a folder's name. Results needs no more than the link.
  const parts = inParts(context.isFile ? link : context.address(link));
  if (parts.length > MOST_PARTS) return html('p', { class: 'note' }, words.say('hand_in.no_code'));
  return button('qr/enlarge', words.say('hand_in.code'), () => enlarge(context, parts, name), 'primary main');
}

/** The code of a link with a button that fills the screen with it, or the reason why there is none. */
export function qrPanel(context: Context, link: string): HTMLElement {
  const { words } = context;
  const address = context.address(link);
  const note = (key: string) =>
    html(
      'p',
      { class: 'note', 'data-id': 'teacher/qr/note' },
      words.say(key, { length: address.length, limit: LONGEST }),
    );
  if (context.isFile) return html('div', { class: 'code' }, note('qr.file'));
  if (address.length > LONGEST) return html('div', { class: 'code' }, note('qr.too_long'));
  const label = words.say('qr');
  return html(
    'div',
    { class: 'code' },
    qrCode(address, label),
    button('qr/enlarge', words.say('qr.enlarge'), () => enlarge(context, [address])),
    address.length > DENSE && note('qr.dense'),
    context.isLocal && note('qr.local'),
  );
}
