import type { MirrorChanges, MirrorNode, Role } from './protocol';

interface Markup {
  tag: string;
  role?: string;
  /** The attribute that carries `on`. */
  state?: string;
  /** It has other nodes inside, so its label cannot be its text. */
  container?: boolean;
  /** One Tab stop, with arrow keys inside. */
  roving?: boolean;
}

const MARKUP: Record<Role, Markup> = {
  button: { tag: 'button' },
  toggle: { tag: 'button', state: 'aria-pressed' },
  radio: { tag: 'button', role: 'radio', state: 'aria-checked' },
  tab: { tag: 'button', role: 'tab', state: 'aria-selected' },
  field: { tag: 'input' },
  text: { tag: 'p' },
  heading: { tag: 'h2' },
  image: { tag: 'div', role: 'img', container: true },
  status: { tag: 'div', role: 'status' },
  alert: { tag: 'div', role: 'alert' },
  group: { tag: 'div', role: 'group', container: true },
  scroller: { tag: 'div', role: 'group', container: true },
  // This role makes a screen reader pass the arrow keys on. With `application`, Orca keeps them for itself.
  board: { tag: 'div', role: 'toolbar', container: true, roving: true },
  radiogroup: { tag: 'div', role: 'radiogroup', container: true, roving: true },
  tablist: { tag: 'div', role: 'tablist', container: true, roving: true },
};

export interface Item {
  node: MirrorNode;
  element: HTMLElement;
}

function setAttribute(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Whether it is typed into. */
export function isField(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
}

/** What lies after the caret. */
export function tailOf({ value, selectionEnd }: HTMLInputElement | HTMLTextAreaElement): string {
  return value.slice(selectionEnd ?? value.length);
}

function createElement(node: MirrorNode): HTMLElement {
  const markup = MARKUP[node.role];
  const element = document.createElement(
    node.id === 'title' ? 'h1' : node.entry === 'lines' ? 'textarea' : markup.tag,
  );
  element.dataset.id = node.id;
  setAttribute(element, 'role', markup.role);
  setAttribute(element, 'data-container', markup.container ? '' : undefined);
  if (element instanceof HTMLInputElement) element.type = 'text';
  if (isField(element)) {
    element.inputMode = node.entry ? 'text' : 'decimal';
    element.autocomplete = 'off';
    // A spelling service may send the words away, and a tablet would capitalise each of them.
    element.spellcheck = false;
    element.autocapitalize = 'off';
    element.dir = 'auto';
  }
  return element;
}

function updateElement(element: HTMLElement, node: MirrorNode, old: MirrorNode | undefined): void {
  const markup = MARKUP[node.role];
  if (markup.container || markup.tag === 'input') setAttribute(element, 'aria-label', node.label);
  else if (old?.label !== node.label) element.textContent = node.label;
  if (markup.state) setAttribute(element, markup.state, String(node.on === true));
  // Unlike `disabled`, this keeps the focus where it is.
  setAttribute(element, 'aria-disabled', node.disabled ? 'true' : undefined);
  setAttribute(element, 'data-move', node.move);
  setAttribute(element, 'data-visible', node.visible ? '' : undefined);
  if (node.role === 'scroller') element.tabIndex = node.draggable ? 0 : -1;
  // Only a new value is written, so that a half-typed or refused one stays to be corrected.
  if (isField(element) && old?.value !== node.value && element.value.normalize() !== node.value) {
    const tail = old && node.entry === 'line' ? tailOf(element) : undefined;
    element.value = node.value ?? '';
    // A keypad on the canvas writes at the caret, which must stay in its place and in sight.
    const caret = element.value.length - (tail?.length ?? 0);
    if (tail && element.value.endsWith(tail)) element.setSelectionRange(caret, caret);
    else if (tail !== undefined) element.scrollLeft = element.scrollWidth;
  }
  if (String(old?.rect) !== String(node.rect)) {
    const [left, top, width, height] = node.rect.map((pixels) => `${pixels}px`);
    Object.assign(element.style, { left, top, width, height });
  }
}

/** Real HTML elements over everything on the canvas, patched by id so that they keep their focus. */
export class Mirror {
  private items = new Map<string, Item>();

  constructor(readonly root: HTMLElement) {}

  get(id: string | undefined): Item | undefined {
    return id === undefined ? undefined : this.items.get(id);
  }

  itemOf(target: EventTarget | null): Item | undefined {
    return target instanceof HTMLElement ? this.get(target.dataset.id) : undefined;
  }

  nodesAt(x: number, y: number): MirrorNode[] {
    const covers = ({ rect: [left, top, width, height] }: MirrorNode): boolean =>
      x >= left && x < left + width && y >= top && y < top + height;
    return [...this.items.values()].map(({ node }) => node).filter(covers);
  }

  /** The controls that share one Tab stop inside `id`; none if it is not that kind of container. */
  rovers(id: string | undefined): Item[] {
    const container = this.get(id);
    if (!container || !MARKUP[container.node.role].roving) return [];
    return [...this.items.values()].filter(
      ({ node }) => node.parent === id && MARKUP[node.role].tag === 'button',
    );
  }

  patch({ nodes, order }: MirrorChanges): void {
    for (const node of nodes) {
      const old = this.items.get(node.id);
      const kept = old?.node.role === node.role ? old : undefined;
      if (!kept) old?.element.remove();
      const element = kept?.element ?? createElement(node);
      updateElement(element, node, kept?.node);
      this.items.set(node.id, { node, element });
    }
    if (order) this.arrange(order);
    this.nameDialogsOnce();
  }

  /** A dialog and the scroller in it have the same name, which a screen reader would say twice. */
  private nameDialogsOnce(): void {
    for (const { node } of this.items.values()) {
      const outer = node.role === 'scroller' ? this.get(node.parent) : undefined;
      if (outer?.node.label === node.label) outer.element.removeAttribute('aria-label');
    }
  }

  /** Removes the elements that are not listed, and moves only those that are out of place. */
  private arrange(order: string[]): void {
    const old = this.items;
    this.items = new Map(order.map((id) => [id, old.get(id) as Item]));
    for (const [id, { element }] of old) if (!this.items.has(id)) element.remove();

    const lastPlaced = new Map<HTMLElement, HTMLElement>();
    for (const { node, element } of this.items.values()) {
      const parent = this.get(node.parent)?.element ?? this.root;
      const previous = lastPlaced.get(parent);
      const here = previous ? previous.nextSibling : parent.firstChild;
      if (here !== element) parent.insertBefore(element, here);
      lastPlaced.set(parent, element);
    }
  }

  /** Leaves each board and switch with one Tab stop. */
  placeTabStops(): void {
    for (const id of this.items.keys()) {
      const rovers = this.rovers(id);
      const stop =
        rovers.find(({ element }) => element === document.activeElement) ??
        rovers.find(({ node }) => node.current) ??
        rovers.find(({ node }) => node.on) ??
        rovers[0];
      for (const rover of rovers) setAttribute(rover.element, 'tabindex', rover === stop ? '0' : '-1');
    }
  }
}
