import { encode } from 'uqr';
import type { Context } from './context';
import { button, html, svg } from './dom';
import { closeButton, openLayer } from './layer';

/** The bytes that the largest QR code holds. */
const LONGEST = 2953;
/** Up to here the stronger error correction still leaves the squares large. */
const SHORT = 200;
/** From here on the squares are too small to scan across a room. */
const DENSE = 600;

/** Black on white in any theme, as scanners expect. */
export function qrCode(address: string, label: string): SVGElement {
  const { data, size } = encode(address, { ecc: address.length <= SHORT ? 'M' : 'L', border: 4 });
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
  const enlarge = (): void =>
    openLayer('projector', label, (close) =>
      html('div', {}, qrCode(address, label), closeButton('qr/close', words, close)),
    );
  return html(
    'div',
    { class: 'code' },
    qrCode(address, label),
    button('qr/enlarge', words.say('qr.enlarge'), enlarge),
    address.length > DENSE && note('qr.dense'),
    context.isLocal && note('qr.local'),
  );
}
