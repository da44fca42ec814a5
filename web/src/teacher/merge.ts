// How the entries of a backup join those of this device. docs/links.md lists the entries.
import { type Entries, isProgress } from '../storage';

/** A game that is played, as against a view that is only left open. */
const SAVED_GAME = /^\w+\/(play|task|path\/\d+)$/;
const PATH_VERSION = '1:';

const union = (separator: string, ...lists: (string | undefined)[]): string[] => [
  ...new Set(lists.flatMap((list) => (list ? list.split(separator) : []))),
];

/** What the office's best fold leaves of a sheet. */
function shareOf(sheet: string): number {
  const [short = 0, middle = 0, long = 0] = sheet
    .split('-')
    .map(Number)
    .sort((one, other) => one - other);
  return Math.min(middle / (short + middle), long / (middle + long)) || 0;
}

/** The value of an entry that both have. */
function joined(key: string, here: string, brought: string): string {
  if (SAVED_GAME.test(key) || /\/(set|under-way)$/.test(key)) return brought;
  if (key.endsWith('/earlier')) return union('\n', here, brought).join('\n');
  // Of two lines for one pupil the engine takes the first, and the longer has the more work.
  if (key === 'lesson/work')
    return union('\n', here, brought)
      .sort((one, other) => other.length - one.length)
      .join('\n');
  if (key === 'triangle/best') return shareOf(brought) > shareOf(here) ? brought : here;
  if (key.startsWith('path/') && [here, brought].every((levels) => levels.startsWith(PATH_VERSION))) {
    const levels = union('.', here.slice(PATH_VERSION.length), brought.slice(PATH_VERSION.length));
    return PATH_VERSION + levels.sort((one, other) => Number(one) - Number(other)).join('.');
  }
  return here;
}

export function progressIn(entries: Entries): Entries {
  return Object.fromEntries(Object.entries(entries).filter(([key, value]) => isProgress(key) && value));
}

/** The entries that change. The game to resume is the one that is brought, and the one here is put aside. */
export function changesFrom(here: Entries, brought: Entries): Entries {
  const all = { ...here };
  const arrivals = Object.entries(progressIn(brought));
  for (const [key, value] of arrivals) all[key] = here[key] ? joined(key, here[key], value) : value;
  for (const [key, value] of arrivals.filter(([each]) => SAVED_GAME.test(each))) {
    const earlier = `${key.replace(/\/play$/, '')}/earlier`;
    all[earlier] = union('\n', here[key], all[earlier])
      .filter((link) => link !== value)
      .join('\n');
  }
  return Object.fromEntries(Object.entries(all).filter(([key, value]) => value !== (here[key] ?? '')));
}
