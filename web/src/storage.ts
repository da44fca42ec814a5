import { isFramed } from './framed';

const KEY = 'kavics';
const VERSION = 1;

export type Entries = Record<string, string>;
type Stored = Entries | 'blocked' | 'unreadable';

export function isEntries(value: unknown): value is Entries {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((entry) => typeof entry === 'string')
  );
}

/** The others are this device's settings. */
export const isProgress = (key: string): boolean => key.includes('/');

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

  /** Asked for once there is something to lose, and only once, since a browser may ask its user. */
  private persistence?: Promise<boolean>;

  get isUnreadable(): boolean {
    return this.stored() === 'unreadable';
  }

  /** With those that could not be written. */
  entries(): Entries {
    const entries = this.stored();
    return { ...(typeof entries === 'string' ? {} : entries), ...Object.fromEntries(this.unwritten) };
  }

  read(key: string): string {
    const entries = this.stored();
    return this.unwritten.get(key) ?? (typeof entries === 'string' ? '' : (entries[key] ?? ''));
  }

  /** An empty value removes the entry. If storage is full, the address still holds the game. */
  write(key: string, value: string): void {
    if (!this.store({ [key]: value })) this.unwritten.set(key, value);
  }

  /** All of the changes or none. Returns which. */
  store(changes: Entries): boolean {
    const before = this.stored();
    if (typeof before === 'string') return false;
    const entries = Object.fromEntries(
      Object.entries({ ...before, ...changes }).filter(([, value]) => value),
    );
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, entries }));
    } catch {
      return false;
    }
    for (const key of Object.keys(changes)) {
      this.unwritten.delete(key);
      if (isProgress(key) && !isFramed)
        this.persistence ??= navigator.storage?.persist?.().catch(() => false);
    }
    return true;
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
