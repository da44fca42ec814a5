type Attributes = Record<string, string | number>;
/** A string is always text, never markup. */
export type Child = Node | string | false | undefined;

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(id: string, label: Child, press: () => void, look = ''): HTMLButtonElement {
  const element = html('button', { type: 'button', 'data-id': `teacher/${id}`, class: look }, label);
  element.addEventListener('click', press);
  return element;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return html('label', {}, html('span', {}, label), control);
}

/** A box to tick, with its label beside it. */
export function tickBox(
  id: string,
  label: Child,
  isOn: boolean,
  change: (isOn: boolean) => void,
): HTMLElement {
  const box = html('input', { type: 'checkbox', 'data-id': `teacher/${id}` });
  box.checked = isOn;
  box.addEventListener('change', () => change(box.checked));
  return html('label', { class: 'tick' }, box, html('span', {}, label));
}

/** A line to type in. `event` is 'change' where each letter would be too soon. */
export function textBox(
  id: string,
  value: string,
  change: (value: string) => void,
  attributes: Attributes = {},
  event = 'input',
): HTMLInputElement {
  const box = html('input', { type: 'text', autocomplete: 'off', 'data-id': `teacher/${id}`, ...attributes });
  box.value = value;
  box.addEventListener(event, () => change(box.value));
  return box;
}

export function alert(text: string): HTMLElement {
  return html('p', { role: 'alert' }, text);
}

/** Options are pairs of a value and its name. */
export function select(
  id: string,
  label: string,
  options: string[][],
  value: string,
  choose: (value: string) => void,
): HTMLElement {
  const items = options.map(([word = '', name]) => html('option', { value: word }, name));
  const element = html('select', { 'data-id': `teacher/${id}` }, ...items);
  if (options.some(([word]) => word === value)) element.value = value;
  element.addEventListener('change', () => choose(element.value));
  return labelled(label, element);
}

/** Replaces what is in a box, and keeps the focus on the control that had it. */
export function refill(box: HTMLElement, ...children: Child[]): void {
  const focused = box.contains(document.activeElement) && document.activeElement?.getAttribute('data-id');
  box.textContent = '';
  filled(box, {}, children);
  if (focused) box.querySelector<HTMLElement>(`[data-id="${focused}"]`)?.focus();
}
