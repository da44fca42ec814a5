const DATABASE = 'kavics-dobble';
const VERSION = 1;
/** How long a picture that no deck uses is kept, for the sake of old links to games. */
const GRACE_MS = 30 * 24 * 60 * 60 * 1000;

export interface OwnPicture {
  id: string;
  name: string;
  type: string;
  /** Not a Blob, which Safari cannot store in a private window. */
  bytes: ArrayBuffer;
}

interface Dated {
  saved: number;
}

export function picturesIn(link: string): string[] {
  return /[?&]pictures=([0-9a-f.]+)/.exec(link)?.[1]?.split('.') ?? [];
}

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The decks and pictures on this device. Pictures also stay in memory, so failing storage loses none. */
export class Library {
  private readonly inMemory = new Map<string, OwnPicture>();

  hold(picture: OwnPicture): void {
    if (!this.inMemory.has(picture.id)) this.inMemory.set(picture.id, picture);
  }

  async picture(id: string): Promise<OwnPicture> {
    const found: OwnPicture | undefined =
      this.inMemory.get(id) ?? (await this.use('readonly', (_, pictures) => outcome(pictures.get(id))));
    if (!found) throw new Error(`The picture ${id} is not on this device`);
    this.hold(found);
    return found;
  }

  /** The links of the decks, newest first. */
  async decks(): Promise<string[]> {
    const all: ({ link: string } & Dated)[] = await this.use('readonly', (decks) => outcome(decks.getAll()));
    return all.sort((a, b) => b.saved - a.saved).map(({ link }) => link);
  }

  /** One transaction, so the old deck goes only if the new one is stored whole. Either link may be empty. */
  keep(link: string, replaces: string): Promise<void> {
    return this.use('readwrite', async (decks, pictures) => {
      const saved = Date.now();
      const stored = await outcome(pictures.getAllKeys());
      for (const id of picturesIn(link)) {
        const picture = this.inMemory.get(id);
        if (picture && !stored.includes(id)) pictures.put({ ...picture, saved });
      }
      if (replaces) decks.delete(replaces);
      if (link) decks.put({ link, saved });
    });
  }

  /** Deletes old pictures that no deck uses. */
  sweep(): Promise<void> {
    return this.use('readwrite', async (decks, pictures) => {
      const used = (await outcome(decks.getAllKeys())).flatMap((link) => picturesIn(String(link)));
      for (const id of await outcome(pictures.getAllKeys())) {
        if (used.includes(String(id))) continue;
        const { saved }: Dated = await outcome(pictures.get(id));
        if (saved < Date.now() - GRACE_MS) pictures.delete(id);
      }
    });
  }

  /** Opens afresh each time, since Safari drops connections and an open one would block a later version. */
  private async use<T>(
    mode: IDBTransactionMode,
    task: (decks: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('decks', { keyPath: 'link' });
      opening.result.createObjectStore('pictures', { keyPath: 'id' });
    };
    const database = await outcome(opening);
    const transaction = database.transaction(['decks', 'pictures'], mode);
    database.close();
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = task(transaction.objectStore('decks'), transaction.objectStore('pictures')).catch(
      (error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      },
    );
    return (await Promise.all([done, committed]))[0];
  }
}
