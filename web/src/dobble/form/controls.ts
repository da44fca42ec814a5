import { type Child, html, svg } from '../../teacher/dom';

/** As in src/ui/doubles.cpp. */
const DOUBLE = { tapMs: 350, keyMs: 450, pixels: 32 };
const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
};

/** One with `aria-disabled` keeps the focus, and does nothing. */
export function button(id: string, label: Child, press: () => unknown, look = ''): HTMLButtonElement {
  const element = html('button', { type: 'button', 'data-id': id, class: look }, label);
  element.addEventListener('click', () => element.hasAttribute('aria-disabled') || press());
  return element;
}

export function named<Control extends HTMLElement>(control: Control, name: string): Control {
  control.setAttribute('aria-label', name);
  return control;
}

export function enabled<Control extends HTMLElement>(control: Control, isEnabled: boolean): Control {
  if (isEnabled) control.removeAttribute('aria-disabled');
  else control.setAttribute('aria-disabled', 'true');
  return control;
}

export function iconButton(id: string, icon: keyof typeof ICONS, name: string, press: () => unknown) {
  const drawing = svg(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: ICONS[icon] }),
  );
  return named(button(id, drawing, press, 'icon'), name);
}

/** A spelling service may send the words away, and a tablet would capitalise each of them. */
export const PLAIN_TYPING = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', dir: 'auto' };

export function field(id: string, name: string, value: string, type: (text: string) => void) {
  const input = html('input', { type: 'text', 'data-id': id, ...PLAIN_TYPING });
  input.value = value;
  input.addEventListener('input', () => type(input.value));
  return named(input, name);
}

/** Options that are all in view, so that one tap chooses. Each is a value and its label. */
export function choice<Value extends string | number>(
  id: string,
  name: string,
  options: (readonly [Value, Child])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): HTMLElement {
  const labels = options.map(([value, label]) => {
    const radio = html('input', { type: 'radio', name: id, 'data-id': `${id}/${value}` });
    radio.checked = value === chosen;
    radio.addEventListener('change', () => choose(value));
    radio.addEventListener('keydown', ({ key }) => key === 'Enter' && radio.click());
    return html('label', {}, radio, html('span', {}, label));
  });
  return named(html('div', { role: 'radiogroup', 'data-id': id }, ...labels), name);
}

/** Writes a control's name above it. */
export function captioned(control: HTMLElement): HTMLElement {
  const caption = html(
    'span',
    { class: 'caption', 'aria-hidden': 'true' },
    control.getAttribute('aria-label') ?? '',
  );
  return html('div', {}, caption, control);
}

export function tick(id: string, label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLElement {
  const box = html('input', { type: 'checkbox', 'data-id': id });
  box.checked = isOn;
  box.addEventListener('change', () => change(box.checked));
  return html('label', { class: 'tick' }, box, html('span', {}, label));
}

export const note = (text: string): HTMLElement => html('p', { class: 'note' }, text);
export const warning = (id: string, text: string): HTMLElement =>
  html('p', { role: 'alert', 'data-id': id }, text);

/** The first few, each cut short. */
export function someOf(all: string[], most = 8): string {
  const short = all.slice(0, most).map((words) => words.replace(/^(.{70}).+/su, '$1…'));
  return [...short, ...(all.length > most ? ['…'] : [])].join(' · ');
}

/** As on the canvas, a control that has just taken another's place ignores the second half of a double press. */
export function ignoreDoubles(root: HTMLElement, signal: AbortSignal): void {
  let last: { meaning: string; event: MouseEvent } | undefined;
  const check = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest('button, input');
    if (!control || !event.isTrusted) return;
    const meaning = String(['data-id', 'aria-label', 'value'].map((name) => control.getAttribute(name)));
    const before = last?.meaning === meaning ? undefined : last?.event;
    const isKey = event.detail === 0;
    const isDouble =
      before &&
      isKey === (before.detail === 0) &&
      event.timeStamp - before.timeStamp < (isKey ? DOUBLE.keyMs : DOUBLE.tapMs) &&
      (isKey || Math.hypot(event.x - before.x, event.y - before.y) < DOUBLE.pixels);
    if (!isDouble) last = { meaning, event };
    if (!isDouble) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const hearKey = (event: KeyboardEvent): void => {
    const isOnButton = event.target instanceof HTMLButtonElement && root.contains(event.target);
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    else if (event.repeat && isOnButton) event.preventDefault();
  };
  root.addEventListener('click', check, true);
  addEventListener('keydown', hearKey, true);
  signal.addEventListener('abort', () => removeEventListener('keydown', hearKey, true));
}
