// A script of its own: a figure's menu, and its way back from any screen that it leads to. The engine leaves the
// bottom right corner free for the menu.
import type { Engine } from './engine';
import { canFillScreen, fillScreen, isScreenFull, onScreenChange } from './full-screen';
import { saveFile } from './hand-over';
import type { Notification } from './messages';
import type { Screen } from './protocol';

export interface Page {
  engine: Engine;
  /** The canvas, with a picture that lasts for this task. */
  draw(): HTMLCanvasElement;
  open(link: string): Promise<unknown>;
  say(key: string): string;
}

/**
 * <kavics-game> names its frame: by the link that the figure was set to, if it wakes one that had been changed
 * since, and otherwise after itself.
 */
const nameAsLink = window.name.startsWith('#/') ? window.name : undefined;
const isInElement = nameAsLink !== undefined || window.name === 'kavics-game';

// From script, which a strict CSP allows, and which costs the first download nothing.
const BUTTON = `min-width: 44px; height: 44px; border: 0; border-radius: 22px; background: var(--paper);
  color: var(--ink); font: 600 15px Inter, system-ui, sans-serif; cursor: pointer; white-space: nowrap;`;

function button(id: string, css: string, press: () => void): HTMLButtonElement {
  const element = document.createElement('button');
  element.dataset.id = id;
  element.style.cssText = BUTTON + css;
  element.addEventListener('click', press);
  return element;
}

/** What is typed in a field is the page's own text, which lies over the picture. */
function drawFields(context: CanvasRenderingContext2D): void {
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const field of document.querySelectorAll<HTMLInputElement>('#mirror input[data-visible]')) {
    const { x, y, width, height } = field.getBoundingClientRect();
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(field);
    Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    context.fillText(field.value, x + width / 2, y + height / 2, width);
  }
}

/** `part` is in CSS pixels. */
export function savePicture(canvas: HTMLCanvasElement, link: string, part: number[] = []): void {
  const [left = 0, top = 0, width = 0, height = 0] = part;
  const ratio = canvas.width / canvas.getBoundingClientRect().width;
  const copy = document.createElement('canvas');
  Object.assign(copy, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
  const context = copy.getContext('2d');
  if (!context) return;
  context.translate(-Math.round(left * ratio), -Math.round(top * ratio));
  context.drawImage(canvas, 0, 0);
  context.scale(ratio, ratio);
  drawFields(context);
  const name = `kavics-${link.split('/')[1]}.png`;
  copy.toBlob((blob) => blob && saveFile(new File([blob], name, { type: blob.type })));
}

function toggleFullScreen(): void {
  const fillWindow: Notification = { kavics: 'fill-window' };
  if (canFillScreen()) fillScreen(document.documentElement, !isScreenFull());
  else parent.postMessage(fillWindow, '*');
}

const viewOf = (link: string): string | undefined => link.split('?')[0];

/** `opened` is the link that was last opened from outside. */
export function addControls({ engine, draw, open, say }: Page, first: Screen, opened: string): void {
  let screen = first;
  let start = nameAsLink ?? opened;
  /** How the figure stood when it led to another screen. */
  let own = start;
  let isGoingBack = false;

  const item = (id: string, press: () => void) =>
    button(id, 'padding: 0 16px; text-align: left', () => {
      showList(false);
      press();
    });
  const again = item('figure/again', () => void open(start));
  const save = item('figure/png', () => savePicture(draw(), screen.link, screen.picture));
  const full = item('figure/full-screen', toggleFullScreen);
  const list = document.createElement('div');
  list.style.cssText = `position: fixed; right: 8px; bottom: 58px; flex-direction: column; padding: 4px;
    border-radius: 18px; background: var(--paper); box-shadow: 0 2px 12px #0005`;
  list.append(again, save, ...(canFillScreen() || isInElement ? [full] : []));
  const menu = button(
    'figure/menu',
    'position: fixed; right: 8px; bottom: 10px; padding: 0; font: 15px Arial, sans-serif; letter-spacing: 1px',
    () => showList(list.style.display === 'none'),
  );
  menu.textContent = '•••';
  const back = button(
    'figure/back',
    'position: fixed; left: 8px; top: 8px; box-shadow: 0 1px 6px #0006',
    () => {
      isGoingBack = true;
      void open(own).finally(() => (isGoingBack = false));
    },
  );
  back.textContent = '←';
  const controls = document.createElement('nav');
  controls.append(back, menu, list);
  document.body.append(controls);

  function showList(isOpen: boolean): void {
    if (!isOpen && document.hasFocus() && list.contains(document.activeElement)) menu.focus();
    list.style.display = isOpen ? 'flex' : 'none';
    menu.setAttribute('aria-expanded', String(isOpen));
  }
  function update(): void {
    const isAway = viewOf(screen.link) !== viewOf(start);
    if (!isAway) own = screen.link;
    if (!isAway && document.activeElement === back) menu.focus();
    controls.hidden = !screen.picture;
    back.hidden = !isAway;
    back.setAttribute('aria-label', say('figure_back'));
    menu.setAttribute('aria-label', say('figure_menu'));
    again.textContent = say('figure_again');
    save.textContent = say('figure_save');
    full.textContent = say(isScreenFull() ? 'leave_full_screen' : 'full_screen');
  }

  controls.addEventListener('keydown', (event) => {
    // The engine would take Enter and Space for its board.
    event.stopPropagation();
    if (event.key === 'Escape') showList(false);
  });
  addEventListener('pointerdown', ({ target }) => controls.contains(target as Node) || showList(false), true);
  addEventListener('blur', () => showList(false));
  onScreenChange(document, update);
  engine.listen((reply, command) => {
    if (!reply.screen) return;
    const isSet = command === 'open' && reply.error === undefined && !isGoingBack;
    const hasChanged = isSet || reply.screen.link !== screen.link;
    screen = reply.screen;
    if (isSet) start = screen.link;
    if (hasChanged) update();
  });
  showList(false);
  update();
}
