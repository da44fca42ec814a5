// Safari before 16.4 has only the prefixed names.
declare global {
  interface Element {
    webkitRequestFullscreen?(): undefined;
  }
  interface Document {
    webkitFullscreenEnabled?: boolean;
    webkitFullscreenElement?: Element;
    webkitExitFullscreen(): void;
  }
}

/** Not on an iPhone, nor in a frame without `allowfullscreen`. */
export const canFillScreen = (): boolean =>
  Boolean(document.fullscreenEnabled ?? document.webkitFullscreenEnabled);

export const isScreenFull = (): boolean =>
  Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);

export function fillScreen(element: Element, isFull: boolean): void {
  if (isFull)
    (element.requestFullscreen ?? element.webkitRequestFullscreen)?.call(element)?.catch(() => undefined);
  else if (isScreenFull()) void (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
}

export function onScreenChange(target: EventTarget, hear: (event: Event) => void): void {
  for (const type of ['fullscreenchange', 'webkitfullscreenchange']) target.addEventListener(type, hear);
}
