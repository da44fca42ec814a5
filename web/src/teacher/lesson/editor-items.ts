// The editor's list of items, and the controls that add to it.
import type { Context } from '../context';
import { button, html, labelled, select, textBox, tickBox } from '../dom';
import { withKeys } from '../links';
import type { Item, Lesson } from './answers';
import { type Draft, withItem } from './drafts';
import { itemHeading } from './item-words';

export interface Editing {
  draft(): Draft;
  /** For what is being typed, which must not be drawn again. */
  type(next: Draft): void;
  /** Returns whether it was accepted. */
  change(next: Draft): boolean;
  refuse(message: string): void;
}

const PREFIXES: Partial<Record<Item['kind'], string>> = { note: 'note:', question: 'ask:' };
const SEEDS = 100_000;

const focus = (id: string): void => document.querySelector<HTMLElement>(`[data-id="teacher/${id}"]`)?.focus();

export function itemRows({ words }: Context, lesson: Lesson, editing: Editing): HTMLElement[] {
  let ticked = 0;
  return lesson.items.map((item, index) => {
    const id = `item/${index + 1}`;
    const spliced = (from: number, count: number, ...items: Draft['items']): Draft => {
      const all = [...editing.draft().items];
      all.splice(from, count, ...items);
      return { ...editing.draft(), items: all };
    };
    const changed = (change: Partial<Item>) =>
      spliced(index, 1, { ...item, ...editing.draft().items[index], ...change });
    const heading = itemHeading(words, item);
    const tool = (name: string, sign: string, isEnabled: boolean, press: () => void) => {
      const element = button(`${id}/${name}`, sign, press, 'sign');
      element.setAttribute('aria-label', `${words.say(`editor.${name}`)}: ${heading}`);
      element.disabled = !isEnabled;
      return element;
    };
    const mover = (name: string, sign: string, to: number) =>
      tool(name, sign, to >= 0 && to < lesson.items.length, () => {
        const first = Math.min(index, to);
        editing.change(
          spliced(
            first,
            2,
            ...editing
              .draft()
              .items.slice(first, first + 2)
              .reverse(),
          ),
        );
        focus(`item/${to + 1}/${name}`);
      });

    const prefix = PREFIXES[item.kind];
    const type = (text: string): void => editing.type(changed({ spec: prefix + text }));
    const label = html('strong', {}, item.ticked ? `${++ticked}. ${heading}` : heading);
    const hasHints = item.kind === 'task' || item.kind === 'play';
    return html(
      'li',
      { class: item.ticked ? 'card' : 'card unticked' },
      tickBox(id, label, item.ticked, (isOn) => editing.change(changed({ ticked: isOn }))),
      html(
        'div',
        { class: 'tools' },
        hasHints &&
          tickBox(`${id}/hints`, words.say('editor.hints'), item.hints, (hints) =>
            editing.change(changed({ hints })),
          ),
        mover('up', '↑', index - 1),
        mover('down', '↓', index + 1),
        // Only what is unticked can go, so that no single tap loses anything.
        !item.ticked && tool('remove', '×', lesson.items.length > 1, () => editing.change(spliced(index, 1))),
      ),
      prefix
        ? textBox(`${id}/text`, item.text, type, { 'aria-label': heading, class: 'wide' })
        : html('p', { class: 'quiet wide' }, item.text),
    );
  });
}

export function addingRow({ words, lessons, engine }: Context, editing: Editing): HTMLElement {
  const add = (spec: string): boolean => editing.change(withItem(editing.draft(), spec));
  const addText = (kind: 'note' | 'question') =>
    button(`add/${kind}`, `+ ${words.any(`lesson.kind.${kind}`)}`, () => {
      if (add(PREFIXES[kind] ?? '')) focus(`item/${editing.draft().items.length}/text`);
    });

  const levels = engine
    .games()
    .flatMap((game) =>
      Array.from({ length: lessons.levels(game) }, (_, index) => [
        `${game}/path?level=${index + 1}`,
        `${words.any(`${game}.title`)} ${index + 1}: ${words.any(`${game}.path.${index + 1}`)}`,
      ]),
    );
  let chosen = levels[0]?.[0] ?? '';
  const level = select('add/level', words.say('editor.level'), levels, chosen, (spec) => {
    chosen = spec;
  });
  const addLevel = (): void => {
    add(withKeys(chosen, { seed: Math.floor(Math.random() * SEEDS) }));
  };

  const link = textBox('add/link', '', () => undefined, { placeholder: '#/queen/task?kind=move&from=11-15' });
  const addLink = (): void => {
    const specs = lessons.offers(link.value);
    if ('error' in specs) editing.refuse(specs.error);
    else if (add(specs[specs.length - 1] ?? '')) link.value = '';
  };
  return html(
    'div',
    { class: 'stack' },
    html('div', { class: 'actions' }, level, button('add/level/confirm', words.say('add'), addLevel)),
    html(
      'div',
      { class: 'actions' },
      labelled(words.say('editor.link'), link),
      button('add/link/confirm', words.say('add'), addLink),
    ),
    html('div', { class: 'line' }, addText('note'), addText('question')),
    html('p', { class: 'quiet' }, words.say('editor.position')),
  );
}
