import type { Engine } from './engine';
import { type Item, isField, type Mirror, tailOf } from './mirror';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function centre({ node }: Item): [number, number] {
  const [left, top, width, height] = node.rect;
  return [left + width / 2, top + height / 2];
}

/** The nearest item that lies more above (-1) or below (1) than to the side. */
function nearestVertically(from: Item, others: Item[], direction: number): Item | undefined {
  const [x, y] = centre(from);
  let best: Item | undefined;
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of others) {
    const [otherX, otherY] = centre(other);
    const ahead = (otherY - y) * direction;
    const aside = Math.abs(otherX - x);
    if (ahead <= aside / 2 || ahead + 2 * aside >= nearest) continue;
    nearest = ahead + 2 * aside;
    best = other;
  }
  return best;
}

/** Left and right go through every item in order, so that all can be reached however they are scattered. */
function rove(from: Item, rovers: Item[], key: string): Item | undefined {
  if (key === 'Home') return rovers[0];
  if (key === 'End') return rovers[rovers.length - 1];
  const step = STEPS[key];
  if (!step || rovers.length === 0) return undefined;
  const vertical =
    key === 'ArrowUp' || key === 'ArrowDown' ? nearestVertically(from, rovers, step) : undefined;
  return vertical ?? rovers[(rovers.indexOf(from) + step + rovers.length) % rovers.length];
}

/** Sends what a keyboard or a screen reader does to the mirror on to the engine. */
export function forwardControls(engine: Engine, mirror: Mirror): void {
  const activate = ({ node }: Item, event: Event): void => {
    engine.send('activate', node.id, event.timeStamp);
  };

  mirror.root.addEventListener('click', (event) => {
    const item = mirror.itemOf(event.target);
    if (item?.element instanceof HTMLButtonElement) activate(item, event);
  });
  mirror.root.addEventListener('input', (event) => {
    const item = mirror.itemOf(event.target);
    if (isField(item?.element)) engine.send('edit', item.node.id, item.element.value.normalize());
  });
  let tail = '';
  document.addEventListener('selectionchange', () => {
    const item = mirror.itemOf(document.activeElement);
    if (item?.node.entry !== 'line' || !isField(item.element)) return;
    const before = tail;
    tail = tailOf(item.element).normalize();
    if (tail || before) engine.send('edit', `${item.node.id}/tail`, tail);
  });

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab') return;
    const typing = isField(event.target) && event.key !== 'Escape' && event.key !== 'Enter';
    if (typing || (event.repeat && event.key.length === 1)) return;
    // Letters go by their place, so that a row of keys is a row on any layout.
    const key = event.key.length === 1 || event.key === 'Dead' ? event.code : event.key;
    if (engine.send('key', key, event.timeStamp, event.repeat).screen?.taken) {
      event.preventDefault();
      return;
    }
    const from = mirror.itemOf(event.target);
    const to = from && rove(from, mirror.rovers(from.node.parent), key);
    if (!to) return;
    event.preventDefault();
    to.element.focus({ preventScroll: true });
    if (to.node.role === 'radio') activate(to, event);
  });
}
