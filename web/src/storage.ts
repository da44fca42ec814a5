const KEY = 'kavics';
const VERSION = 1;

type Entries = Record<string, string>;

function isEntries(value: unknown): value is Entries {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every((entry) => typeof entry === 'string')
  );
}

/** Storage is optional. What is there but is damaged, or from a later version, is never written over. */
export function readStored(): Entries | 'blocked' | 'unreadable' {
  let text: string | null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return 'blocked';
  }
  if (text === null) return {};
  try {
    const { version, entries } = JSON.parse(text);
    return version === VERSION && isEntries(entries) ? entries : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

/** Reads first, so that two tabs keep each other's games. */
export function store(key: string, value: string): void {
  const entries = readStored();
  if (typeof entries === 'string') return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, entries: { ...entries, [key]: value } }));
  } catch {
    // Storage is full. The address still holds the game.
  }
}
