import type { Engine } from './engine';
import { isOnPicture, type Offset, onCanvas, pageOffset } from './scrolling';

/** In the order of PointerEvent::Phase. */
const PHASES = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const CANCEL = PHASES.indexOf('pointercancel');
const WHEEL_LINE = 16;

export function forwardPointers(engine: Engine, canvas: HTMLCanvasElement): void {
  // Browsers' own ids can be huge or negative. A finger that moves the page must not feel it move.
  const fingers = new Map<number, { id: number; offset: Offset }>();
  let nextId = 1;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    canvas.parentElement?.addEventListener(type, (event) => isOnPicture(event) && hear(event), {
      passive: false,
    });

  const forward = (phase: number, event: PointerEvent): void => {
    const { id = 0, offset } = fingers.get(event.pointerId) ?? {};
    const mouse = event.pointerType === 'mouse';
    engine.send('pointer', phase, mouse, id, ...onCanvas(event, offset), event.timeStamp);
  };

  PHASES.forEach((type, phase) => {
    listen(type, (event) => {
      if (type === 'pointerdown') {
        if (event.button !== 0) return;
        fingers.set(event.pointerId, { id: nextId++, offset: pageOffset() });
        // The element under it may go, and a mouse must be followed when it leaves a frame mid-drag.
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      }
      forward(phase, event);
      if (type === 'pointerup' || type === 'pointercancel') fingers.delete(event.pointerId);
    });
  });
  canvas.parentElement?.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse') forward(CANCEL, event);
  });
  // A long press would open a menu, and cancel every other finger with it.
  listen('contextmenu', (event) => event.preventDefault());
  const leaveFocus = (event: Event): void => {
    if (!event.cancelable) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  // The click that follows a tap would land on whatever the tap has just put there, such as an input. The
  // listener goes on the element itself, which hears the touch end even if it has been removed by then.
  listen('touchstart', ({ target }) => target?.addEventListener('touchend', leaveFocus));
  // Only the keyboard puts the focus into the mirror.
  listen('mousedown', (event) => {
    leaveFocus(event);
    window.focus();
  });

  const turnWheel = (event: WheelEvent): void => {
    // Nothing on the canvas scrolls sideways, but the page may.
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    if (engine.send('wheel', ...onCanvas(event), pixels).screen?.taken) event.preventDefault();
  };
  listen('wheel', turnWheel);

  let pointing = false;
  engine.listen(({ screen }) => {
    if (!screen || screen.pointing === pointing) return;
    pointing = screen.pointing;
    canvas.parentElement?.classList.toggle('pointing', pointing);
  });
}
