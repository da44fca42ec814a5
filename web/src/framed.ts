import type { Mirror } from './mirror';

export const isFramed = window.parent !== window;

/** In a frame, a swipe scrolls the host page unless it starts on something that can be dragged or played. */
export function shareScrolling(canvas: HTMLCanvasElement, mirror: Mirror): void {
  if (!isFramed) return;
  canvas.style.touchAction = 'pan-y';
  const keepIfOurs = (event: TouchEvent): void => {
    const isOurs = ({ clientX, clientY }: Touch): boolean =>
      mirror.nodesAt(clientX, clientY).some((node) => node.draggable || node.move !== undefined);
    if (event.cancelable && [...event.changedTouches].some(isOurs)) event.preventDefault();
  };
  canvas.addEventListener('touchstart', keepIfOurs, { passive: false });
}
