// Every deck of a device at once, for its backup.
import { readPicture, writePicture } from './deck-file';
import { Library, type OwnPicture, outcome, picturesIn } from './library';
import { Shelf } from './shelf';

export interface DeckStock {
  /** Their links, oldest first. */
  decks: string[];
  pictures: OwnPicture[];
}

/** As JSON holds them. It has the pictures of `games` too, as far as this device does. */
export async function gatherDecks(games: string[]): Promise<{ decks: string[]; pictures: object[] }> {
  const library = new Library();
  const decks = (await new Shelf(library).decks()).map(({ link }) => link).reverse();
  const used = new Set([...decks, ...games].flatMap(picturesIn));
  const stored: OwnPicture[] = await library.use('readonly', (_, pictures) => outcome(pictures.getAll()));
  return { decks, pictures: stored.filter(({ id }) => used.has(id)).map(writePicture) };
}

/** Throws unless all of it is sound. The engine checks a link when its deck is opened. */
export function readDecks(decks: string[], pictures: Record<string, unknown>[]): DeckStock {
  if (!decks.every((link) => link.startsWith('#/dobble/make?'))) throw new Error('That is no deck');
  return { decks, pictures: pictures.map(readPicture) };
}

/** Adds what the device lacks. */
export async function storeDecks({ decks, pictures }: DeckStock): Promise<void> {
  if (decks.length + pictures.length === 0) return;
  const library = new Library();
  await library.use('readwrite', async (_, store) => {
    const stored = await outcome(store.getAllKeys());
    for (const picture of pictures.filter(({ id }) => !stored.includes(id)))
      await outcome(store.put({ ...picture, saved: Date.now() }));
  });
  const shelf = new Shelf(library);
  for (const link of decks) await shelf.restore(link);
}
