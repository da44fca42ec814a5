// What releases without players kept in `localStorage.kavics` and `kavics-lessons`, and in a backup.
// src/store/first_format.cpp turns it into today's entries.
import type { Backing } from './backing';
import { loadModule } from './modules';
import type { Cargo, Pairs, Store } from './store';

const GAMES = 'kavics';
const LESSONS = 'kavics-lessons';
const EMPTIED = JSON.stringify({ version: 1, entries: {} });

/** Throws unless it is an object of texts. */
export function pairsOf(entries: unknown): Pairs {
  const isObject = typeof entries === 'object' && entries !== null && !Array.isArray(entries);
  if (!isObject || Object.values(entries).some((value) => typeof value !== 'string'))
    throw new Error('These are no entries');
  return Object.entries(entries);
}

/** Throws unless both are sound. */
export function firstFormat(entries: unknown, lessons: { link: string }[]): Cargo {
  if (!lessons.every(({ link }) => /^#\/lesson\/make\b/.test(link))) throw new Error('That is no lesson');
  const own = lessons.map(({ link }): Pairs[0] => ['lessons/', link]);
  return { version: 1, current: '', entries: [...pairsOf(entries), ...own] };
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What is left on this device. Data that is damaged, or of an unknown version, is never written over. */
export class Leftovers {
  isUnreadable = false;
  private readonly cargoes = new Map<string, Cargo>();

  constructor(private readonly backing: Backing) {
    for (const key of [GAMES, LESSONS]) {
      const text = stored(key);
      if (text === null || text === EMPTIED) continue;
      try {
        const { version, entries, value } = JSON.parse(text);
        if (version !== 1) throw new Error('Another version');
        this.cargoes.set(key, key === GAMES ? firstFormat(entries, []) : firstFormat({}, value));
      } catch {
        this.isUnreadable = true;
      }
    }
    for (const [key, value] of this.settings()) backing.assume(key, value);
  }

  /** A tab of the earlier release may still be open, and write again. That is merged at the next start. */
  async moveInto(store: Store): Promise<void> {
    if (this.cargoes.size > 0) await loadModule('store');
    for (const [key, cargo] of this.cargoes) {
      const hasSettings = this.settings().every(([name, value]) => this.backing.write(name, value));
      if (!store.take(cargo, 'join')?.saved || !hasSettings) continue;
      if (key === GAMES) localStorage.setItem(GAMES, EMPTIED);
      else localStorage.removeItem(key);
    }
  }

  private settings(): Pairs {
    return this.cargoes.get(GAMES)?.entries.filter(([key]) => !key.includes('/')) ?? [];
  }
}
