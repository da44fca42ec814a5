const KEY = 'kavics';
const VERSION = 1;

type Entries = Record<string, string>;
type Stored = Entries | 'blocked' | 'unreadable';

function isEntries(value: unknown): value is Entries {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((entry) => typeof entry === 'string')
  );
}

function parse(text: string | null): Stored {
  if (text === null) return {};
  try {
    const { version, entries } = JSON.parse(text);
    return version === VERSION && isEntries(entries) ? entries : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

/**
 * The entries of `localStorage.kavics`. Every read and write goes to the browser, so that the engine sees what
 * other tabs have saved. Storage is optional: what cannot be written lasts as long as the page, and data that
 * is damaged, or from a later version, is never written over.
 */
export class DeviceStorage {
  private readonly unwritten = new Map<string, string>();
  /** Frames read settings, and should not parse the same text again. */
  private last: { text: string | null; stored: Stored } = { text: null, stored: {} };

  get isUnreadable(): boolean {
    return this.stored() === 'unreadable';
  }

  read(key: string): string {
    const entries = this.stored();
    return this.unwritten.get(key) ?? (typeof entries === 'string' ? '' : (entries[key] ?? ''));
  }

  /** An empty value removes the entry. */
  write(key: string, value: string): void {
    this.unwritten.set(key, value);
    const entries = this.stored();
    if (typeof entries === 'string') return;
    try {
      const changed = { ...entries, [key]: value || undefined };
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, entries: changed }));
      this.unwritten.delete(key);
    } catch {
      // Storage is full. The address still holds the game.
    }
  }

  private stored(): Stored {
    try {
      const text = localStorage.getItem(KEY);
      if (text !== this.last.text) this.last = { text, stored: parse(text) };
      return this.last.stored;
    } catch {
      return 'blocked';
    }
  }
}
