import { html, refill } from '../../teacher/dom';
import {
  cutShort,
  type Deck,
  facesOf,
  faultOf,
  isPair,
  isTooLong,
  LONGEST_WORD,
  type Row,
  type Side,
  shortened,
  sizeFor,
  sizeOf,
  soundRows,
  spareRows,
  symbolsFor,
  tidied,
  withKeys,
  withRows,
  withSize,
} from '../deck';
import { doubles } from '../doubles';
import type { Editor } from '../editor';
import { pairIn, readList, typedRow } from '../list/read';
import { withOtherGround } from '../picture-file';
import { button, field, iconButton, named, note, PLAIN_TYPING, someOf, warning } from './controls';
import { readyDecks } from './decks';

const THUMBNAIL = 88;

/** The deck's rows, each to be edited or removed. Under them are the warnings, and the ways to add more. */
export class RowTable {
  /** Stays in view while the rows scroll. */
  readonly foot = html('div', { class: 'foot' });
  private readonly standing = html('div', { class: 'standing' });
  private readonly adder = html('textarea', { 'data-id': 'dobble/words', rows: 1, ...PLAIN_TYPING });
  /** A picture is drawn when it scrolls into view. */
  private readonly unpainted = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries)
      if (isIntersecting) void this.paint(target as HTMLCanvasElement);
  });
  private faults: HTMLElement[] = [];

  constructor(
    private readonly editor: Editor,
    private readonly body: HTMLElement,
    private readonly chooseFiles: () => void,
  ) {
    // A tablet's keyboard may send no key for Enter, but it does add the line.
    this.adder.addEventListener('input', () => this.adder.value.includes('\n') && this.addTyped());
    this.adder.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      this.addTyped();
    });
    // Play and PDF should have the word that is still in the box. A tap on a cell must find the table as it was.
    this.adder.addEventListener('blur', ({ relatedTarget }) => {
      const isToCell = relatedTarget instanceof Node && body.contains(relatedTarget);
      if (editor.door.isOpen() && document.hasFocus() && !isToCell) this.addTyped();
    });
  }

  show(): void {
    const { editor } = this;
    const { rows, keys } = editor.deck;
    const name = field('dobble/name', editor.say('name'), keys.name ?? '', (typed) =>
      editor.change(withKeys(editor.deck, { name: tidied(typed) }), 'name'),
    );
    Object.assign(name, { placeholder: editor.say('name'), maxLength: LONGEST_WORD });
    this.faults = [];
    this.unpainted.disconnect();
    const heads = ['word', 'face'].map((head) => html('th', { scope: 'col' }, editor.say(`column.${head}`)));
    const table = html(
      'table',
      { class: 'rows', 'data-id': 'dobble/rows' },
      html('thead', {}, html('tr', {}, ...heads, html('td'))),
      html('tbody', {}, ...rows.map((row, index) => this.rowOf(row, index))),
    );
    const hasBarePictures = rows.some(({ picture, face }) => picture && !face);
    refill(
      this.body,
      name,
      ...(rows.length > 0
        ? [table]
        : [html('p', {}, editor.say('start')), note(editor.say('private')), ...readyDecks(editor)]),
      hasBarePictures && button('dobble/captions', editor.say('captions'), () => this.captionPictures()),
    );
    this.showFaults();
  }

  /** Scrolls to the first row that is not among these. */
  revealNew(before: Row[]): void {
    const first = this.editor.deck.rows.findIndex((row) => !before.includes(row));
    const added = this.body.querySelectorAll<HTMLElement>('.rows tbody tr')[first];
    if (added) this.body.scrollTop = first > 0 ? added.offsetTop : 0;
    if (document.activeElement === this.adder) this.adder.scrollIntoView({ block: 'nearest' });
  }

  showFoot(): void {
    const { editor, adder } = this;
    named(adder, editor.say('words')).placeholder = editor.say('words.example');
    const add = iconButton('dobble/add', 'plus', editor.say('add_row'), () => {
      this.addTyped();
      adder.focus();
    });
    const files = button('dobble/files', editor.say('files'), this.chooseFiles);
    refill(this.foot, this.standing, html('div', { class: 'adding' }, adder, add, files));
  }

  /** All that can change while a cell is being typed in. */
  showFaults(): void {
    const { editor } = this;
    const { deck } = editor;
    const spare = spareRows(deck, editor.draft.facts.onCards);
    for (const [index, row] of deck.rows.entries()) {
      const [fault, element] = [faultOf(row, spare), this.faults[index]];
      const text = fault ? editor.say(`fault.${fault.kind}`, { limit: LONGEST_WORD }) : '';
      if (element && element.textContent !== text) element.textContent = text;
      if (fault) element?.closest('tr')?.cells[fault.side === 'word' ? 0 : 1]?.append(element);
    }
    const sound = soundRows(deck.rows);
    const [own, size] = [sound.length, sizeOf(deck)];
    const shown = sound
      .filter((row) => !spare.includes(row))
      .map((row) => (deck.keys.match ? { ...row, face: '' } : row));
    const warnings = Object.entries(doubles(soundRows(shown))).filter(([, words]) => words.length > 0);
    const fillers = symbolsFor(size) - own;
    const state = spare.length > 0 ? 'over' : fillers > 0 ? 'short' : 'exact';
    const fit = () => editor.change(withSize(editor.deck, sizeFor(own)));
    refill(
      this.standing,
      warnings.length > 0 &&
        html(
          'div',
          { class: 'warnings', tabindex: 0 },
          ...warnings.map(([kind, words]) =>
            warning(`dobble/${kind}`, editor.say(kind, { words: someOf(words) })),
          ),
        ),
      own > 0 &&
        html(
          'p',
          { class: 'note', 'data-id': 'dobble/standing' },
          editor.say(state, { own, size, count: spare.length || fillers }),
        ),
      sizeFor(own) > size && button('dobble/fit', editor.say('fit', { size: sizeFor(own) }), fit, 'gold'),
    );
    this.standing.hidden = own === 0;
  }

  private addTyped(): void {
    const { editor, adder } = this;
    const text = adder.value.trim();
    adder.value = '';
    if (!text) return;
    const { body, separator } = readList(text, { hasHeading: false });
    if (body.length > 1 || (separator !== 'dash' && (body[0]?.length ?? 0) > 2))
      return void editor.takeText(text);
    const whole = typedRow(text);
    const row = shortened(whole);
    if (!editor.addRows([row])) adder.value = text;
    else if (!editor.deck.rows.includes(row) && editor.notices.length === 0)
      editor.notify(editor.say('already', { words: text }));
    else if (isTooLong(whole) && editor.notices.length === 0)
      editor.notify(editor.say('too_long', { limit: LONGEST_WORD, words: someOf([row.word]) }));
  }

  private withRow(index: number, change: Partial<Row>): Deck {
    const { deck } = this.editor;
    return withRows(
      deck,
      deck.rows.map((row, at) => (at === index ? { ...row, ...change } : row)),
    );
  }

  private rowOf(row: Row, index: number): HTMLElement {
    const { editor } = this;
    const number = index + 1;
    const id = `dobble/row/${number}`;
    const cell = (side: Side) => {
      // Not what was typed on the way to a repeat, which is only a part of a word.
      let good = row;
      const input = field(
        `${id}/${side}`,
        editor.say(`cell.${side}`, { number }),
        (row.typed ?? row)[side],
        (text) => {
          const { word, face } = good.typed ?? good;
          const typed = { word, face, side, [side]: tidied(text).replaceAll('\t', ' ') };
          input.closest('tr')?.querySelector('.offer')?.remove();
          editor.change(this.withRow(index, { word: good.word, face: good.face, typed }), `${id}/${side}`);
        },
      );
      input.addEventListener('focus', () => {
        good = editor.deck.rows[index] ?? row;
      });
      return input;
    };
    const name = editor.say('remove_row', { number, words: facesOf(row).join(', ') });
    const remove = iconButton(`${id}/remove`, 'close', name, () =>
      editor.change(
        withRows(
          editor.deck,
          editor.deck.rows.filter((_, at) => at !== index),
        ),
      ),
    );
    // Rows of pictures have no words to tell their buttons apart.
    remove.value = row.picture ?? '';
    const fault = html('p', { class: 'fault', 'data-id': `${id}/fault` });
    this.faults.push(fault);
    const first = row.picture ? this.pictureOf(row.picture, index) : cell('word');
    return html(
      'tr',
      {},
      html('td', {}, first, fault),
      html('td', {}, cell('face'), this.offerOfPair(row, index)),
      html('td', {}, remove),
    );
  }

  private offerOfPair(row: Row, index: number): HTMLElement | undefined {
    const { editor } = this;
    const pair = !row.picture && !row.face && editor.deck.rows.some(isPair) && pairIn(row.word);
    if (!pair) return undefined;
    const label = editor.say('make_pair', { word: pair.word, face: pair.face });
    return button(
      `dobble/row/${index + 1}/pair`,
      label,
      () => editor.change(this.withRow(index, pair)),
      'offer',
    );
  }

  private pictureOf(id: string, index: number): HTMLElement {
    const { editor } = this;
    const { gallery } = editor.tools;
    const canvas = html('canvas', { width: THUMBNAIL, height: THUMBNAIL, 'data-picture': id });
    this.unpainted.observe(canvas);
    const name = html('span', {}, editor.tools.words.any('dobble.own_picture', { number: index + 1 }));
    const box = html('div', { class: 'picture' }, canvas, name);
    const fill = async () => {
      const picture = await gallery.library.picture(id);
      if (picture.name) name.textContent = picture.name;
      if (!picture.other) return;
      const label = editor.say(picture.other.hasGround ? 'ground.keep' : 'ground.remove');
      const swap = button(`dobble/row/${index + 1}/ground`, label, () => {
        const other = withOtherGround(picture);
        gallery.library.hold(other);
        editor.change(this.withRow(index, { picture: other.id }));
      });
      name.replaceWith(named(swap, `${label}: ${name.textContent}`));
    };
    fill().catch(() => name.replaceWith(html('span', { class: 'fault' }, editor.say('elsewhere'))));
    return box;
  }

  private async paint(canvas: HTMLCanvasElement): Promise<void> {
    this.unpainted.unobserve(canvas);
    const art = await this.editor.tools.gallery.art(`p${canvas.dataset.picture}`).catch(() => undefined);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (context) art?.paint(context, THUMBNAIL);
  }

  /** A picture that has no word gets its file's name. */
  private async captionPictures(): Promise<void> {
    const { editor } = this;
    const { deck } = editor;
    const captioned = async (row: Row): Promise<Row> => {
      if (!row.picture || row.face) return row;
      const { name } = await editor.tools.gallery.library.picture(row.picture).catch(() => ({ name: '' }));
      return { ...row, face: cutShort(tidied(name).replace(/[\s_]+/g, ' ')) };
    };
    const rows = await Promise.all(deck.rows.map(captioned));
    if (editor.door.isOpen() && editor.deck === deck) editor.change(withRows(deck, rows));
  }
}
