import { type KeptDeck, type Library, newDeckId, outcome, picturesIn } from './library';
import { Unsaved } from './unsaved';

/** How long a picture that no deck uses is kept, for the sake of old links to games. */
const GRACE_MS = 30 * 24 * 60 * 60 * 1000;
/** Storing a picture copies it, so more would make a long task. */
const BYTES_AT_ONCE = 2 ** 19;

/** The maker fills in these two keys when it opens a link, which is still the same deck. */
function contentOf(link: string): string {
  const fields = link.slice(link.indexOf('?') + 1).split('&');
  return String(fields.filter((field) => !/^(seed|without)=/.test(field)).sort());
}

/** The decks that this device keeps. */
export class Shelf {
  /** For each deck that the maker has had open, its record as last seen, and the link that the maker has. */
  private readonly visited = new Map<number, { record: KeptDeck; shown: string }>();
  private writes: Promise<unknown> = Promise.resolve();
  private readonly unsaved = new Unsaved();
  openId = '';

  constructor(private readonly library: Library) {}

  /** Newest first. */
  async decks(): Promise<KeptDeck[]> {
    const all: KeptDeck[] = await this.library.use('readonly', (decks) => outcome(decks.getAll()));
    return all.sort((a, b) => b.saved - a.saved);
  }

  /** Runs one write after another. The last of several resolves to the decks, and the others to nothing. */
  inTurn(write: () => Promise<void>): Promise<KeptDeck[] | undefined> {
    const listed: Promise<KeptDeck[] | undefined> = this.writes.then(write).then(async () => {
      const decks = this.writes === listed ? await this.decks().catch(() => []) : undefined;
      if (this.writes === listed) this.unsaved.forget();
      return this.writes === listed ? decks : undefined;
    });
    this.writes = listed;
    return listed;
  }

  /** Deletes old pictures that no deck uses. */
  sweep(): Promise<void> {
    return this.library.use('readwrite', async (decks, pictures) => {
      const all: KeptDeck[] = await outcome(decks.getAll());
      const used = new Set(all.flatMap(({ link }) => picturesIn(link)));
      for (const id of await outcome(pictures.getAllKeys())) {
        if (used.has(String(id))) continue;
        const { saved } = await outcome(pictures.get(id));
        if (saved < Date.now() - GRACE_MS) pictures.delete(id);
      }
    });
  }

  /** Called at once with each link that `keep` will get in its turn. */
  expect(deck: number, link: string): void {
    this.unsaved.expect(deck, link, this.visited.get(deck)?.record);
  }

  /** Makes this the open deck. An empty link is a deck with nothing to keep. */
  async keep(deck: number, link: string, wasOpened: boolean): Promise<void> {
    this.openId = '';
    if (!link) return;
    const { record, isTwin } = await this.store(link, deck);
    // A new list may equal a kept deck for a moment. What is typed next must not change that one.
    if (wasOpened || !isTwin) {
      this.visited.set(deck, { record, shown: link });
      this.unsaved.mayBe(deck, [record]);
    }
    this.openId = record.id;
  }

  async restore(link: string): Promise<void> {
    await this.store(link);
  }

  /** As it was, so that it keeps its place. */
  async putBack(record: KeptDeck): Promise<void> {
    await this.library.use('readwrite', (decks) => outcome(decks.put(record)));
  }

  async remove(id: string): Promise<void> {
    await this.library.use('readwrite', (decks) => outcome(decks.delete(id)));
  }

  /** One transaction, so a deck changes only if its pictures are stored too. */
  private store(link: string, number = 0): Promise<{ record: KeptDeck; isTwin?: true }> {
    const known = this.visited.get(number);
    return this.library.use('readwrite', async (decks, pictures) => {
      const saved = Date.now();
      const stored = await outcome(pictures.getAllKeys());
      let copied = 0;
      for (const id of picturesIn(link)) {
        const picture = this.library.inMemory.get(id);
        if (!picture || stored.includes(id)) continue;
        const putting = pictures.put({ ...picture, saved });
        copied += picture.bytes.byteLength;
        if (copied < BYTES_AT_ONCE) continue;
        await outcome(putting);
        copied = 0;
      }
      const all: KeptDeck[] = await outcome(decks.getAll());
      // If another tab has changed the deck, this one goes on with a copy.
      const records = known ? [known.record] : this.unsaved.beforeReload(link);
      const own = all.find(({ id, link }) =>
        records.some((record) => record.id === id && record.link === link),
      );
      if (own && link === known?.shown) return { record: own };
      const same =
        all.find((deck) => deck.link === link) ??
        all.find((deck) => contentOf(deck.link) === contentOf(link));
      if (same && !known && !own) return { record: same, isTwin: true };
      const record = { id: own?.id ?? newDeckId(), link, saved };
      this.unsaved.mayBe(number, own ? [own, record] : [record]);
      decks.put(record);
      return { record };
    });
  }
}
