import { button, html, refill, svg } from './dom';
import { watchRoom } from './room';
import type { Words } from './words';

export interface Tab {
  name: string;
  build(): HTMLElement;
}

export interface Tabs {
  tabs: Tab[];
  first: string;
  /** Gets the name of each tab that is shown, and no name when the user closes the sheet. */
  onTab(name: string): void;
}

const TAB_STOPS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
/** As in src/ui/doubles.cpp. */
const DOUBLE_TAP_MS = 350;
/** The open layers, topmost last. */
const layers: { element: HTMLElement; close(): void; remove(): void }[] = [];

function keepTabInside(layer: HTMLElement, event: KeyboardEvent): void {
  const stops = [...layer.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) => stop.offsetParent !== null && stop.tabIndex >= 0,
  );
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  if (layer.contains(focused) && focused !== layer && focused !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** Runs before the game's own listeners, and keeps every key from them. */
function takeKey(event: KeyboardEvent): void {
  const top = layers[layers.length - 1];
  if (!top) return;
  event.stopPropagation();
  if (event.key === 'Escape' && !event.isComposing) top.close();
  if (event.key === 'Tab') keepTabInside(top.element, event);
  const tab = event.target;
  if (!(tab instanceof HTMLElement) || !tab.matches('[role=tab]')) return;
  const step = { ArrowLeft: tab.previousSibling, ArrowRight: tab.nextSibling }[event.key];
  if (step instanceof HTMLElement) step.click();
}

const isOpen = (): boolean => layers.length > 0;

/** A modal layer. Safari 15 has neither <dialog> nor `inert`, so what lies under it is hidden instead. */
export function openLayer(
  look: string,
  label: string,
  fill: (close: () => void) => HTMLElement,
  onClose?: () => void,
): void {
  const opener = document.activeElement;
  const under = layers[layers.length - 1]?.element ?? document.getElementById('mirror');
  const attributes = { role: 'dialog', 'aria-modal': 'true', 'aria-label': label, tabindex: -1 };
  const element = html('div', { class: `teacher ${look}`, ...attributes });
  const remove = (): void => {
    room.disconnect();
    element.remove();
    layers.pop();
    document.documentElement.classList.toggle('teaching', isOpen());
    under?.classList.remove('teacher-covered');
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  const close = (): void => {
    if (!element.isConnected) return;
    remove();
    onClose?.();
  };
  element.append(fill(close));
  // Not a click, since the tap that opened the layer may still be followed by one.
  const opened = performance.now();
  element.addEventListener('pointerdown', ({ target, timeStamp }) => {
    if (target === element && timeStamp - opened > DOUBLE_TAP_MS) close();
  });
  for (const type of ['paste', 'drop', 'change']) {
    element.addEventListener(type, (event) => event.stopPropagation());
  }
  addEventListener('keydown', takeKey, true);
  layers.push({ element, close, remove });
  document.body.append(element);
  const room = watchRoom(element);
  document.documentElement.classList.add('teaching');
  element.focus({ preventScroll: true });
  under?.classList.add('teacher-covered');
}

/** For when the address has changed, so nobody needs to be told. */
export function closeAll(): void {
  for (const layer of [...layers].reverse()) layer.remove();
}

export function closeButton(id: string, words: Words, close: () => void): HTMLElement {
  const cross = svg(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: 'M6 6l12 12M18 6L6 18' }),
  );
  const element = button(id, cross, close, 'close');
  element.setAttribute('aria-label', words.any('sheet.close'));
  return element;
}

/** A sheet with a title, a tab for each page if there are several, and a way out. */
export function openSheet(words: Words, title: string, look: string, { tabs, first, onTab }: Tabs): void {
  const body = html('div', { class: 'body', tabindex: 0, role: tabs.length > 1 ? 'tabpanel' : 'group' });
  const list = html('div', { role: 'tablist', 'aria-label': title });
  const show = (chosen: Tab): void => {
    const buttons = tabs.map((tab) => {
      const element = button(`tab/${tab.name}`, words.say(`tab.${tab.name}`), () => {
        show(tab);
        list.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
      });
      element.setAttribute('role', 'tab');
      element.setAttribute('aria-selected', String(tab === chosen));
      element.tabIndex = tab === chosen ? 0 : -1;
      return element;
    });
    refill(list, ...buttons);
    refill(body, chosen.build());
    body.setAttribute('aria-label', words.say(`tab.${chosen.name}`));
    body.scrollTop = 0;
    onTab(chosen.name);
  };
  for (const tab of tabs) if (tab.name === first) show(tab);
  const fill = (close: () => void): HTMLElement => {
    const top = html(
      'div',
      { class: 'top' },
      html('h1', {}, title),
      tabs.length > 1 && list,
      closeButton('close', words, close),
    );
    return html('div', { class: 'sheet' }, top, body);
  };
  openLayer(look, title, fill, () => onTab(''));
}
