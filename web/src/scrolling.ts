import type { Mirror } from './mirror';
import type { MirrorNode } from './protocol';

const scroller = document.getElementById('app') as HTMLElement;

/** Where on the canvas a pointer is, however far the page has scrolled. */
export function onCanvas({ clientX, clientY }: MouseEvent | Touch): [number, number] {
  if (!document.documentElement.classList.contains('scrolls')) return [clientX, clientY];
  return [clientX + scroller.scrollLeft, clientY + scroller.scrollTop];
}

/**
 * A swipe scrolls a host page, or a screen too large for its window, unless it starts on something that can
 * be dragged or played. The keyboard's focus is kept in view.
 */
export function shareScrolling(canvas: HTMLCanvasElement, mirror: Mirror): void {
  const isOurs = (node: MirrorNode): boolean => node.draggable === true || node.move !== undefined;
  const keepIfOurs = (event: TouchEvent): void => {
    const nodes = [...event.changedTouches].flatMap((touch) => mirror.nodesAt(...onCanvas(touch)));
    if (event.cancelable && nodes.some(isOurs)) event.preventDefault();
  };
  canvas.addEventListener('touchstart', keepIfOurs, { passive: false });

  mirror.root.addEventListener('focusin', ({ target }) => {
    const rect = mirror.itemOf(target)?.node.rect;
    if (!rect || !document.documentElement.classList.contains('scrolls')) return;
    const [left, top, width, height] = rect;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    scroller.scrollTo(
      Math.min(Math.max(scrollLeft, left + width - clientWidth), left),
      Math.min(Math.max(scrollTop, top + height - clientHeight), top),
    );
  });
}
