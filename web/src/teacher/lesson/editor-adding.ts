// The editor's controls that add an item.
import type { Context } from '../context';
import { html, labelled, select, textBox } from '../dom';
import { onceButton } from '../doubles';
import { withKeys } from '../links';
import { adding } from './drafts';
import { type Editing, PREFIXES } from './editor-items';

const SEEDS = 100_000;

export function addingRow(context: Context, editing: Editing, focusNewText: () => void): HTMLElement {
  const { words, lessons, engine } = context;
  const add = (spec: string): boolean => editing.change(adding(spec));
  const addText = (kind: 'note' | 'question') =>
    onceButton(`add/${kind}`, `+ ${words.any(`lesson.kind.${kind}`)}`, () => {
      if (add(PREFIXES[kind] ?? '')) focusNewText();
    });

  const levels = engine
    .games()
    .flatMap((game) =>
      lessons
        .levels(game)
        .map(({ level, name }) => [`${game}/path?level=${level}`, `${words.any(`${game}.title`)}: ${name}`]),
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
    html('div', { class: 'actions' }, level, onceButton('add/level/confirm', words.say('add'), addLevel)),
    html(
      'div',
      { class: 'actions' },
      labelled(words.say('editor.link'), link),
      onceButton('add/link/confirm', words.say('add'), addLink),
    ),
    html('div', { class: 'line' }, addText('note'), addText('question')),
    html('p', { class: 'quiet' }, words.say('editor.position')),
  );
}
