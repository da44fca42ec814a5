// The file that takes a device's progress and decks to another. docs/offline.md describes it.
import type { DeckStock, readDecks } from '../dobble/deck-stock';
import { decoded } from '../dobble/text-file';
import { type Entries, isEntries } from '../storage';
import type { Device } from './context';
import { areLessons, drafts, type SavedLesson, takeInLessons } from './lesson/drafts';
import { changesFrom, progressIn } from './merge';

const FORMAT = 'kavics-backup';
const VERSION = 1;
/** Enough of a file to tell what it is, so that a film which is chosen by mistake is not read. */
const HEAD = 4096;

/** Each has a sentence, teacher.device.<name>. */
type Refusal = 'not_backup' | 'deck' | 'damaged' | 'newer' | 'no_room' | 'offline';

export interface Backup {
  file: File;
  /** False if their database could not be read. */
  hasDecks: boolean;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Nothing, if there is nothing to keep. */
export async function writeBackup({ storage, decks }: Device): Promise<Backup | undefined> {
  const entries = progressIn(storage.entries());
  const links = Object.values(entries).flatMap((value) => value.split('\n'));
  const stock = await decks()
    .then(({ gatherDecks }) => gatherDecks(links))
    .catch(() => undefined);
  const lessons = drafts.read();
  if (links.length + lessons.length === 0 && !stock?.decks.length) return undefined;
  const content = { format: FORMAT, version: VERSION, entries, lessons, decks: [], pictures: [], ...stock };
  const file = new File([JSON.stringify(content, null, 1)], `kavics-${today()}.json`, {
    type: 'application/json',
  });
  return { file, hasDecks: stock !== undefined };
}

async function read(
  file: File,
  readStock: typeof readDecks,
): Promise<{ entries: Entries; lessons: SavedLesson[]; stock: DeckStock } | Refusal> {
  let text = '';
  try {
    if (!/^\s*\{/.test(await decoded(file.slice(0, HEAD)))) return 'not_backup';
    text = await decoded(file);
    const { format, version, entries, lessons = [], decks, pictures } = JSON.parse(text);
    if (format !== FORMAT) return format === 'kavics-deck' ? 'deck' : 'not_backup';
    if (version > VERSION) return 'newer';
    return version === VERSION && isEntries(entries) && areLessons(lessons)
      ? { entries, lessons, stock: readStock(decks, pictures) }
      : 'damaged';
  } catch {
    return text.includes(`"${FORMAT}"`) ? 'damaged' : 'not_backup';
  }
}

/** The whole file is checked before anything is stored. Loading it again changes nothing more. */
export async function loadBackup(file: File, { storage, decks }: Device): Promise<Refusal | 'loaded'> {
  const tools = await decks().catch(() => undefined);
  if (!tools) return 'offline';
  const backup = await read(file, tools.readDecks);
  if (typeof backup === 'string') return backup;
  if (!storage.store(changesFrom(storage.entries(), backup.entries))) return 'no_room';
  if (!takeInLessons(backup.lessons)) return 'no_room';
  return tools.storeDecks(backup.stock).then(
    () => 'loaded',
    () => 'no_room',
  );
}
