import { breathe } from '../breath';
import { saveAs } from '../hand-over';
import type { Words } from '../teacher/words';
import {
  corrected,
  type Deck,
  deckOf,
  facesOf,
  joined,
  MOST_ROWS,
  newDeck,
  type Row,
  withKeys,
  withRows,
} from './deck';
import { writeDeck } from './deck-file';
import { Draft } from './draft';
import { someOf } from './form/controls';
import type { Gallery } from './gallery';
import { type HeadStart, likelySide } from './head-start';
import { Import, type List } from './import';
import type { Door, Facts, PrintJob } from './jobs';
import { type KeptDeck, picturesIn } from './library';
import { learnLanguages } from './list/headings';
import type { PictureNames } from './namesakes';
import type { Problem } from './problems';
import type { Shelf } from './shelf';

/** The part of the PDF's progress bar that is the layout's. */
const LAYOUT_SHARE = 0.7;

/** What lasts as long as the page. */
export interface Tools {
  gallery: Gallery;
  headStart: HeadStart;
  names: PictureNames;
  shelf: Shelf;
  words: Words;
  loadPdf(): Promise<typeof import('./pdf')>;
  startWorker(name: 'workbook' | 'picture'): Promise<Worker>;
}

/** The part of the form that is out of date. While a cell is typed in, the table itself must stay as it is. */
export type News = 'deck' | 'typing' | 'shelf' | 'notices' | 'progress' | 'lists';

/** One visit to the maker: all that the form shows, and all that it can do. */
export class Editor {
  readonly draft: Draft;
  /** Newest first. One that was removed keeps its place, so that its Undo is where the finger is. */
  kept: (KeptDeck & { isRemoved?: boolean })[] = [];
  notices: string[] = [];
  progress?: { task: 'import' | 'pdf'; share: number };
  /** The first is on show. The pictures that came with it go where it goes. */
  lists: List[] = [];
  listPictures: Row[] = [];
  onNews: (news: News) => void = () => undefined;
  /** Gets the rows that were there before. */
  onAdded: (before: Row[]) => void = () => undefined;
  private imports = Promise.resolve();

  constructor(
    readonly tools: Tools,
    readonly door: Door,
    facts: Facts,
    earlier?: Draft,
  ) {
    const show = (link: string) =>
      door.tell('deck', link).find(({ action }) => action === 'answer') as unknown as Facts;
    tools.headStart.forgetAll();
    // Back from another tab with the same deck, its steps can still be undone.
    this.draft = earlier?.facts.link === facts.link ? earlier : new Draft(facts, show, tools.names);
    // Blocked storage is worth a message only once there is something to lose.
    this.store(() => tools.shelf.sweep().catch(() => undefined));
    this.keep();
  }

  get deck(): Deck {
    return this.draft.deck;
  }

  say(key: string, values?: Record<string, string | number>): string {
    return this.tools.words.any(`dobble.make.${key}`, values);
  }

  notify(...notices: string[]): void {
    this.notices = notices;
    this.onNews('notices');
  }

  /** Changes in a row to the same `field` are undone together. */
  change(deck: Deck, field = ''): boolean {
    return this.follow(this.draft.change(deck, field), field ? 'typing' : 'deck');
  }

  begin(deck: Deck, wasOpened = false): boolean {
    return this.follow(this.draft.begin(deck, wasOpened));
  }

  beginBlank(): boolean {
    return this.begin({
      rows: [],
      keys: { fill: 'pictures', seed: String(Math.floor(Math.random() * 2 ** 32)) },
    });
  }

  open(link: string): boolean {
    return this.follow(this.draft.open(link));
  }

  step(by: number): void {
    this.draft.step(by);
    this.follow(undefined);
  }

  followTap({ link, refusal }: Facts): void {
    const { shuffled = '', replaced = '' } = deckOf(link).keys;
    if (refusal) this.notify(refusal);
    else this.change(withKeys(this.deck, { shuffled, replaced }));
  }

  /** To this deck, or as a new one. Returns whether the engine took them. */
  addRows(more: Row[], isNewDeck = false, kept = this.deck.rows): boolean {
    const before = this.deck.rows;
    const all = joined(isNewDeck ? [] : kept, more);
    // A released link may have more rows already, and none of those is dropped.
    const rows = all.slice(0, Math.max(MOST_ROWS, isNewDeck ? 0 : this.deck.rows.length));
    const isTaken =
      isNewDeck && this.deck.rows.length > 0
        ? this.begin(newDeck(this.deck, rows))
        : this.change(isNewDeck ? newDeck(this.deck, rows) : withRows(this.deck, rows));
    if (isTaken && all.length > rows.length) this.warn('many_rows');
    // Once a list's preview has made way for the table.
    if (isTaken) queueMicrotask(() => this.onAdded(before));
    return isTaken;
  }

  /** A list may be a corrected copy of the one that the deck came from. The rows that it changes are named. */
  addList(list: Row[]): boolean {
    const before = this.deck.rows;
    const after = corrected(before, list);
    if (!this.addRows(list, false, after)) return false;
    const changes = before.flatMap((row, at) =>
      after[at] === row ? [] : [[row, after[at] ?? row].map((each) => facesOf(each).join(' – ')).join(' → ')],
    );
    if (changes.length > 0) this.notify(...this.notices, this.say('corrected', { words: someOf(changes) }));
    return true;
  }

  takeText(text: string): void {
    const list = { name: '', sheets: [{ name: '', text }] };
    void learnLanguages().then(() => this.door.isOpen() && this.showLists([list]));
  }

  takeFiles(files: File[]): void {
    this.imports = this.imports.then(() => this.read(files));
    // Someone who brings many files is likely to print, and decoding them leaves the time to load it.
    if (files.length > 1) this.tools.loadPdf().catch(() => undefined);
  }

  showLists(lists: List[], pictures: Row[] = []): void {
    [this.lists, this.listPictures] = [lists, pictures];
    this.door.tell('width', lists.length > 0 ? 'wide' : 'usual');
    this.onNews('lists');
  }

  removeKept(deck: Editor['kept'][number]): void {
    const { shelf } = this.tools;
    deck.isRemoved = true;
    this.store(() => shelf.remove(deck.id));
    if (deck.id === shelf.openId) this.beginBlank();
    this.onNews('shelf');
  }

  restoreKept(deck: Editor['kept'][number]): void {
    const { id, link, saved } = deck;
    deck.isRemoved = false;
    this.store(() => this.tools.shelf.putBack({ id, link, saved }));
    this.onNews('shelf');
  }

  async export(): Promise<void> {
    const link = this.draft.facts.onCards;
    try {
      const pictures = await Promise.all(
        picturesIn(link).map((id) => this.tools.gallery.library.picture(id)),
      );
      saveAs(writeDeck(link, pictures), this.deck.keys.name?.trim() || 'dobble', 'kavics.json');
    } catch {
      this.warn('missing');
    }
  }

  /** The engine answers with the cards, once it has laid all of them out. */
  print(): void {
    this.notify();
    this.report({ task: 'pdf', share: 0 });
    this.tools.loadPdf().catch(() => undefined);
    const { gallery, headStart } = this.tools;
    const side = likelySide(this.deck);
    const order = async (id: string) => {
      const { picture, crop } = await gallery.art(`p${id}`);
      if (picture) headStart.order(id, { picture: { bytes: picture.bytes, type: picture.type }, side, crop });
    };
    // One that is missing is reported when the PDF is written.
    for (const id of picturesIn(this.draft.facts.onCards)) order(id).catch(() => undefined);
    this.door.tell('print');
  }

  async savePdf(job: PrintJob): Promise<void> {
    const progress = (share: number) =>
      this.report({ task: 'pdf', share: LAYOUT_SHARE + (1 - LAYOUT_SHARE) * share });
    progress(0);
    const pdf = await this.tools.loadPdf().catch(() => this.warn('offline'));
    await pdf?.writePdf(job, this.tools.gallery, this.tools.headStart, progress).then(
      (bytes) => saveAs(new Blob([bytes], { type: 'application/pdf' }), job.name.trim() || 'dobble', 'pdf'),
      () => this.warn('pdf'),
    );
    this.report();
  }

  private async read(files: File[]): Promise<void> {
    const { gallery, headStart, startWorker } = this.tools;
    const expected = files.map((_, index) => ({ picture: String(index), word: '', face: '' }));
    const side = likelySide(withRows(this.deck, [...this.deck.rows, ...expected]));
    const batch = new Import(
      gallery,
      () => startWorker('workbook'),
      ({ picture, crop }, bitmap) => headStart.offer(picture?.id ?? '', { picture: bitmap, side, crop }),
    );
    const progress = (share: number) => this.report({ task: 'import', share });
    this.notify();
    progress(0);
    await batch.run(files, picturesIn(this.draft.facts.link), progress);
    headStart.orderOffers();
    if (batch.lists.length > 0) await learnLanguages();
    await breathe();
    if (!this.door.isOpen()) return;
    const pictures = batch.pictures.map(({ id }) => ({ picture: id, word: '', face: '' }));
    for (const link of batch.decks) this.open(link);
    if (batch.lists.length === 0 && pictures.length > 0) this.addRows(pictures);
    const hasChanged = batch.decks.length + pictures.length > 0;
    if (batch.lists.length > 0 || (hasChanged && this.lists.length > 0))
      this.showLists(batch.lists, pictures);
    for (const [problem, names] of batch.problems) this.warn(problem, names.join(', '));
    this.report();
  }

  private report(progress?: Editor['progress']): void {
    this.progress = progress;
    this.onNews('progress');
  }

  private warn(problem: Problem, names = ''): void {
    const notice = this.tools.words.any(`dobble.problem.${problem}`, { names, limit: MOST_ROWS });
    this.notify(...new Set([...this.notices, notice]));
  }

  private follow(refusal: string | undefined, news: News = 'deck'): boolean {
    this.notify(...(refusal ? [refusal] : []));
    this.onNews(news);
    if (!refusal) this.keep();
    return !refusal;
  }

  /** A deck with nothing of the user's in it is not stored, and so never takes the place of one that was. */
  private keep(): void {
    const { link } = this.draft.facts;
    const { number, wasOpened } = this.draft.now;
    const isOwn = /[?&](name|pairs|words|pictures)=/.test(link);
    if (!this.draft.facts.isEmbedded) this.tools.shelf.expect(number, link);
    this.store(() => this.tools.shelf.keep(number, isOwn ? link : '', wasOpened));
  }

  private store(write: () => Promise<void>): void {
    if (this.draft.facts.isEmbedded) return;
    void this.tools.shelf
      .inTurn(() => write().catch(() => this.warn('storage')))
      .then((decks) => {
        if (!decks) return;
        const removed = this.kept.filter(
          ({ id, isRemoved }) => isRemoved && !decks.some((deck) => deck.id === id),
        );
        this.kept = [...decks, ...removed].sort((one, other) => other.saved - one.saved);
        this.onNews('shelf');
      });
  }
}
