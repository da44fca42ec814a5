import { type Child, html } from '../../teacher/dom';
import { isPair, sizeOf, soundRows, symbolsFor, widthOf, withKeys, withSize } from '../deck';
import type { Editor } from '../editor';
import { captioned, choice, enabled, field, iconButton, named, note } from './controls';

/** As in src/games/dobble/model/recipe.h. */
const [FEWEST_CARDS, NARROWEST, WIDEST] = [3, 55, 170];
/** Two of these have no deck, and the engine says why. */
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

interface Range {
  value: number;
  least: number;
  most: number;
}

function stepper(editor: Editor, id: string, name: string, range: Range, set: (value: string) => void) {
  const { words } = editor.tools;
  const { value, least, most } = range;
  const isAllowed = (to: number): boolean => Number.isInteger(to) && to >= least && to <= most;
  const step = (way: string, icon: 'minus' | 'plus', to: number) =>
    enabled(
      iconButton(`${id}/${way}`, icon, words.any(`number.${way}`, { name }), () => set(String(to))),
      isAllowed(to),
    );
  const box = Object.assign(
    field(id, name, String(value), () => undefined),
    { inputMode: 'numeric' },
  );
  // After the focus has moved on, so that it is found again.
  const take = () =>
    isAllowed(Number(box.value))
      ? set(String(Number(box.value)))
      : editor.notify(words.any('number.refused', { name, least, most }));
  box.addEventListener('change', () => setTimeout(() => editor.door.isOpen() && take()));
  const parts = [step('less', 'minus', value - 1), box, step('more', 'plus', value + 1)];
  return captioned(named(html('div', { class: 'stepper', role: 'group' }, ...parts), name));
}

/** It changes how the deck is played and printed, and none of its rows. */
function matchChoice(editor: Editor): HTMLElement {
  const options = ['yes', 'no'].map((word) => [word, editor.say(`pairs.${word}`)] as const);
  return captioned(
    choice('dobble/pairs', editor.say('pairs'), options, editor.deck.keys.match ? 'no' : 'yes', (word) =>
      editor.change(withKeys(editor.deck, { match: word === 'no' ? 'itself' : '' })),
    ),
  );
}

/** How large the deck is, what fills it up, and how it is printed. */
export function cardsPart(editor: Editor): Child[] {
  const { deck } = editor;
  const { words } = editor.tools;
  const { keys } = deck;
  const set = (changed: Record<string, string>) => editor.change(withKeys(editor.deck, changed));
  const setting = (key: string, strings: string, values: string[], also = {}): HTMLElement => {
    const options = values.map((value) => [value, words.any(`${strings}.${value}`)] as const);
    const choose = (value: string) => set({ [key]: value, ...also });
    return captioned(choice(`dobble/${key}`, words.any(strings), options, keys[key] || values[0], choose));
  };
  const size = sizeOf(deck);
  const [own, needed] = [soundRows(deck.rows).length, symbolsFor(size)];
  const sizes = SIZES.map((each) => [each, String(each)] as const);
  const cards = { value: Number(keys.cards || needed), least: FEWEST_CARDS, most: needed };
  const width = { value: widthOf(deck), least: NARROWEST, most: WIDEST };
  const { sheets, perSheet } = editor.draft.facts;
  const hasPairs = deck.rows.some(isPair);
  return [
    hasPairs && matchChoice(editor),
    hasPairs && !keys.match && note(editor.say('mixed')),
    captioned(
      choice('dobble/size', words.any('dobble.size'), sizes, size, (to) => editor.change(withSize(deck, to))),
    ),
    note(editor.say('needs', { size, others: size - 1, needed })),
    own < needed && setting('fill', 'dobble.make.fill', ['pictures', 'numbers', 'tags'], { replaced: '' }),
    own > 0 && own < needed && keys.fill !== 'tags' && note(editor.say('fill.check')),
    setting('shape', 'dobble.make.shape', ['round', 'hexagon', 'square']),
    html(
      'div',
      { class: 'abreast' },
      stepper(editor, 'dobble/count', words.any('dobble.length'), cards, (to) =>
        set({ cards: to, shuffled: '', gaps: '' }),
      ),
      stepper(editor, 'dobble/mm', editor.say('width'), width, (mm) => set({ mm })),
      setting('spacing', 'dobble.spacing', ['full', 'airy']),
      setting('paper', 'dobble.make.paper', ['a4', 'letter']),
      setting('backs', 'dobble.make.backs', ['no', 'yes']),
    ),
    html('p', {}, editor.say('sheets', { count: sheets, each: perSheet })),
    note(editor.say(keys.backs === 'yes' ? 'duplex' : 'actual')),
    note(words.any('dobble.credit')),
  ];
}
