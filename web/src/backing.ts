import { isFramed } from './framed';

/** Before every key, since the origin may be a portal's too. */
export const PREFIX = 'kavics/';

/**
 * What the engine's store stands on: see src/store/backing.h. Every read goes to the browser, so that the engine
 * sees what other tabs have saved. What cannot be written lasts as long as the page.
 */
export class Backing {
  private readonly unwritten = new Map<string, string>();
  /** Asked for once there is something to lose, and only once, since a browser may ask its user. */
  private persistence?: Promise<boolean>;

  /** By name, since in a sandbox even looking at the object throws. */
  constructor(private readonly area: 'localStorage' | 'sessionStorage') {}

  read(key: string): string {
    try {
      return this.unwritten.get(key) ?? window[this.area].getItem(PREFIX + key) ?? '';
    } catch {
      return '';
    }
  }

  /** An empty text removes the key. Returns whether the change will outlast the page. */
  write(key: string, text: string): boolean {
    this.unwritten.delete(key);
    if (!this.put(key, text)) {
      if (text) this.unwritten.set(key, text);
      return !text;
    }
    // There may be room again.
    for (const [other, held] of this.unwritten) if (this.put(other, held)) this.unwritten.delete(other);
    if (this.area === 'localStorage' && key.includes('/') && !isFramed)
      this.persistence ??= navigator.storage?.persist?.().catch(() => false);
    return true;
  }

  /** For this page alone. */
  assume(key: string, text: string): void {
    this.unwritten.set(key, text);
  }

  /** One a line. */
  keys(prefix: string): string {
    const found = new Set([...this.unwritten.keys()].filter((key) => key.startsWith(prefix)));
    try {
      for (const key of Object.keys(window[this.area]))
        if (key.startsWith(PREFIX + prefix)) found.add(key.slice(PREFIX.length));
    } catch {
      // Storage is turned off.
    }
    return [...found].join('\n');
  }

  now(): number {
    return Date.now();
  }

  /** In days since 1970, on the device's own calendar. */
  today(): number {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  }

  folded(text: string): string {
    return text.normalize('NFKC').toLowerCase();
  }

  private put(key: string, text: string): boolean {
    try {
      if (text) window[this.area].setItem(PREFIX + key, text);
      else window[this.area].removeItem(PREFIX + key);
      return true;
    } catch {
      return false;
    }
  }
}
