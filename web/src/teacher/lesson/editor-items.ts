// The editor's list of items.
import type { Context } from '../context';
import { html, refill, textBox, tickBox } from '../dom';
import { onceButton } from '../doubles';
import type { Item, Lesson } from './answers';
import { adding, type Draft, type Edit } from './drafts';
import { itemHeading, itemRemark } from './item-words';
import { TypedText } from './typed-text';

export interface Editing {
  /** For what is being typed, whose box must not be drawn again. Returns the reason if it is refused. */
  type(edit: Edit): string | undefined;
  /** Returns whether it was accepted. */
  change(edit: Edit): boolean;
  refuse(message: string): void;
}

export const PREFIXES: Partial<Record<Item['kind'], string>> = { note: 'note:', question: 'ask:' };

type Items = Draft['items'];
type ItemEdit = (items: Items, at: number) => Items;

/** Names each item by what it is, since another tab may have moved it. Equal items are counted. */
const namesOf = (items: Items): string[] =>
  items.map(
    ({ spec }, index) => `${items.slice(0, index).filter((item) => item.spec === spec).length} ${spec}`,
  );

const withChange =
  (change: Partial<Item>): ItemEdit =>
  (items, at) =>
    items.map((item, index) => (index === at ? { ...item, ...change } : item));

const moved =
  (step: number): ItemEdit =>
  (items, at) => {
    const others = items.filter((_, index) => index !== at);
    others.splice(Math.max(at + step, 0), 0, ...items.slice(at, at + 1));
    return others;
  };

interface Row {
  name: string;
  label: HTMLElement;
  remark: HTMLElement;
  text?: TypedText;
}

export class ItemList {
  readonly element = html('ol', { class: 'items' });
  private rows: Row[] = [];

  constructor(
    private readonly context: Context,
    private readonly editing: Editing,
  ) {}

  show(lesson: Lesson): void {
    const focused = document.activeElement;
    const names = namesOf(lesson.items);
    const shown = lesson.items.map((item, index) => ({ item, row: this.rowCalled(names[index] ?? '') }));
    this.rows = shown.map(({ row }) => row);
    refill(this.element, ...shown.map(({ item, row }, index) => this.line(row, item, index)));
    // A box loses the focus when it is moved.
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
    this.relabel(lesson);
  }

  /** Typing changes names, and the first letter of a question changes the numbers after it. */
  relabel(lesson: Lesson): void {
    const { words } = this.context;
    const names = namesOf(lesson.items);
    for (const [index, item] of lesson.items.entries()) {
      const row = this.rows[index];
      if (!row) continue;
      row.name = names[index] ?? '';
      row.label.textContent = `${item.given ? `${item.number}. ` : ''}${itemHeading(words, item)}`;
      row.remark.textContent = itemRemark(words, lesson, item);
    }
  }

  focusLastText(): void {
    this.rows[this.rows.length - 1]?.text?.box.focus();
  }

  /** A row outlives a redrawing, so that its box keeps text that was refused. */
  private rowCalled(name: string): Row {
    const fresh = { name, label: html('strong'), remark: html('p', { class: 'remark wide' }) };
    return this.rows.find((row) => row.name === name) ?? fresh;
  }

  /** An edit of the row's item, or `otherwise` if another tab has taken that away. */
  private editOf(row: Row, change: ItemEdit, otherwise: Edit = (draft) => draft): Edit {
    return (draft) => {
      const at = namesOf(draft.items).indexOf(row.name);
      return at < 0 ? otherwise(draft) : { ...draft, items: change(draft.items, at) };
    };
  }

  private line(row: Row, item: Item, index: number): HTMLElement {
    const { words } = this.context;
    const id = `item/${index + 1}`;
    const heading = itemHeading(words, item);
    const change = (edit: ItemEdit) => this.editing.change(this.editOf(row, edit));
    const tool = (name: string, sign: string, isEnabled: boolean, press: () => void) => {
      const element = onceButton(`${id}/${name}`, sign, press, 'sign');
      element.setAttribute('aria-label', `${words.say(`editor.${name}`)}: ${heading}`);
      element.disabled = !isEnabled;
      return element;
    };
    const mover = (name: string, sign: string, step: number) =>
      tool(name, sign, this.rows[index + step] !== undefined, () => {
        change(moved(step));
        this.focus(index + step, name);
      });
    const remove = (): void => {
      change((items, at) => items.filter((_, place) => place !== at));
      this.focus(Math.min(index, this.rows.length - 1));
    };

    const prefix = PREFIXES[item.kind];
    if (prefix) {
      const box = textBox(id, item.text, () => undefined, { 'aria-label': heading, class: 'wide' });
      row.text ??= new TypedText(words, box, (text) =>
        this.editing.type(this.editOf(row, withChange({ spec: prefix + text }), adding(prefix + text))),
      );
      row.text.box.dataset.id = `teacher/${id}/text`;
      row.text.problem.className = 'wide';
    }
    const hasHints = item.kind === 'task' || item.kind === 'play';
    return html(
      'li',
      { class: item.ticked ? 'card' : 'card unticked' },
      tickBox(id, row.label, item.ticked, (ticked) => change(withChange({ ticked }))),
      html(
        'div',
        { class: 'tools' },
        hasHints &&
          tickBox(`${id}/hints`, words.say('editor.hints'), item.hints, (hints) =>
            change(withChange({ hints })),
          ),
        mover('up', '↑', -1),
        mover('down', '↓', 1),
        // Only what is unticked can go, so that no single tap loses anything.
        !item.ticked && tool('remove', '×', this.rows.length > 1, remove),
      ),
      row.text?.box ??
        html(
          'div',
          { class: 'pictured wide' },
          this.context.posters.thumbnail(item.link ?? '', row.name),
          html('p', { class: 'quiet' }, item.text),
        ),
      row.text?.problem,
      row.remark,
    );
  }

  /** That tool of the item, or else its tick. */
  private focus(index: number, tool = ''): void {
    const line = this.element.children[index];
    const usable = line?.querySelector<HTMLElement>(`[data-id$="/${tool}"]:enabled`);
    (usable ?? line?.querySelector('input'))?.focus();
  }
}
