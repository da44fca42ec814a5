import type { Engine } from './engine';
import { isField, type Mirror } from './mirror';
import type { MirrorNode } from './protocol';

const scroller = document.getElementById('app') as HTMLElement;

export type Offset = [left: number, top: number];

const pageScrolls = (): boolean => document.documentElement.classList.contains('scrolls');
export const pageOffset = (): Offset => (pageScrolls() ? [scroller.scrollLeft, scroller.scrollTop] : [0, 0]);

/** Where on the canvas a pointer is, however far the page has scrolled. */
export function onCanvas({ clientX, clientY }: MouseEvent | Touch, [left, top] = pageOffset()): Offset {
  return [clientX + left, clientY + top];
}

/**
 * Whether an event is meant for the canvas. The mirror's elements lie over it and can be hit, since that is how
 * a screen reader finds what is under a finger, but only a field keeps a pointer for itself.
 */
export function isOnPicture({ target }: Event): boolean {
  return target instanceof Element && !isField(target) && target.matches('#app > canvas, #mirror *');
}

/**
 * A swipe scrolls a host page, or a screen too large for its window, unless it starts on something that can
 * be dragged or played. The keyboard's focus is kept in view.
 */
export function shareScrolling(engine: Engine, mirror: Mirror): void {
  const isOurs = (node: MirrorNode): boolean => node.draggable === true || node.move !== undefined;
  const keepIfOurs = (event: TouchEvent): void => {
    if (!isOnPicture(event)) return;
    const nodes = [...event.changedTouches].flatMap((touch) => mirror.nodesAt(...onCanvas(touch)));
    if (event.cancelable && nodes.some(isOurs)) event.preventDefault();
  };
  scroller.addEventListener('touchstart', keepIfOurs, { passive: false });

  let place = '';
  let zoom = 1;
  engine.listen(({ screen, requests }) => {
    zoom = screen?.zoom ?? zoom;
    for (const request of requests) {
      if (request.kind === 'scroll' && pageScrolls()) scroller.scrollBy(0, request.by * zoom);
    }
    // Another view, level or item of a lesson begins at its top.
    const next = screen?.link.match(/^[^?]*|(?:level|item|step)=\d+/g)?.join() ?? place;
    if (next !== place && pageScrolls()) scroller.scrollTo(0, 0);
    place = next;
  });

  mirror.root.addEventListener('focusin', ({ target }) => {
    const rect = mirror.itemOf(target)?.node.rect;
    if (!rect || !pageScrolls()) return;
    const [left, top, width, height] = rect;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    scroller.scrollTo(
      Math.min(Math.max(scrollLeft, left + width - clientWidth), left),
      Math.min(Math.max(scrollTop, top + height - clientHeight), top),
    );
  });
}
