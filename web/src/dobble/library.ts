const DATABASE = 'kavics-dobble';
const VERSION = 2;

export interface Encoded {
  type: string;
  /** Not a Blob, which Safari cannot store in a private window. */
  bytes: ArrayBuffer;
}

export interface OwnPicture extends Encoded {
  id: string;
  name: string;
  /** The same picture with its background, or without it. */
  other?: Encoded & { hasGround: boolean };
}

export interface KeptDeck {
  id: string;
  link: string;
  saved: number;
}

export function newDeckId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function picturesIn(link: string): string[] {
  return /[?&]pictures=([0-9a-f.]+)/.exec(link)?.[1]?.split('.') ?? [];
}

export function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Version 1 knew a deck only by its link. The upgrade is one transaction, so it is done whole or not at all. */
function upgrade({ result: database, transaction }: IDBOpenDBRequest, from: number): void {
  const shelf = database.createObjectStore('shelf', { keyPath: 'id' });
  if (from === 0) return void database.createObjectStore('pictures', { keyPath: 'id' });
  const old = (transaction as IDBTransaction).objectStore('decks').getAll();
  old.onsuccess = () => {
    for (const deck of old.result) shelf.put({ ...deck, id: newDeckId() });
    database.deleteObjectStore('decks');
  };
}

/** This device's database. Pictures also stay in memory, so failing storage loses none. */
export class Library {
  readonly inMemory = new Map<string, OwnPicture>();

  hold(picture: OwnPicture): void {
    // One from a deck file lacks its other version.
    if (picture.other || !this.inMemory.has(picture.id)) this.inMemory.set(picture.id, picture);
  }

  async picture(id: string): Promise<OwnPicture> {
    const found: OwnPicture | undefined =
      this.inMemory.get(id) ?? (await this.use('readonly', (_, pictures) => outcome(pictures.get(id))));
    if (!found) throw new Error(`The picture ${id} is not on this device`);
    this.hold(found);
    return found;
  }

  /** Opens afresh each time, since Safari drops connections and an open one would block a later version. */
  async use<T>(
    mode: IDBTransactionMode,
    task: (decks: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = ({ oldVersion }) => upgrade(opening, oldVersion);
    const database = await outcome(opening);
    const transaction = database.transaction(['shelf', 'pictures'], mode);
    database.close();
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = task(transaction.objectStore('shelf'), transaction.objectStore('pictures')).catch(
      (error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      },
    );
    return (await Promise.all([done, committed]))[0];
  }
}
