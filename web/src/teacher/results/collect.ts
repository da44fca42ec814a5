// From the entries of a paste to marked rows. Whatever is left out, or is in doubt, is said.
import type { Verdict } from '../answers';
import type { Context } from '../context';
import { isLessonLink, type Mark, type Work } from '../lesson/answers';
import type { Entry } from '../paste';

export interface Pupil {
  /** Under which the teacher's own name for this row is kept. */
  key: string;
  line: number;
  /** Empty while it is unclear. */
  name: string;
  /** What stood beside the link. */
  beside: string;
  /** The teacher has set the name, or may have to. */
  isNamedByHand: boolean;
  /** Replays the work, and is the same for equal work. */
  link: string;
}

export interface GameRow extends Pupil {
  verdict: Verdict;
}

export interface LessonRow extends Pupil {
  work: Work;
  marks: (Mark | string)[];
}

type Row = GameRow | LessonRow;

export interface Collected {
  games: GameRow[];
  /** By the link that set them. */
  lessons: Map<string, LessonRow[]>;
  /** These need the teacher. */
  problems: string[];
  notes: string[];
}

const MOST_PUPILS = 200;
const MOST_ENTRIES = 1000;
const EXCERPT = 60;

const excerpt = (text: string): string => (text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text);
const folded = (name: string): string => name.normalize().toLowerCase();

/** Whether the later hand-in has every action of the earlier one, as when a pupil hands in again. */
function goesOnFrom(later: LessonRow, earlier: LessonRow): boolean {
  const moves = (link = ''): string => /[?&]moves=([^&]*)/.exec(link)?.[1]?.concat('.') ?? '';
  return earlier.marks.every((mark, index) =>
    typeof mark === 'string'
      ? String(later.marks[index]).startsWith(mark)
      : moves(later.work.answers[index]).startsWith(moves(earlier.work.answers[index])),
  );
}

export class Collector {
  readonly found: Collected = { games: [], lessons: new Map(), problems: [], notes: [] };
  private readonly seen = new Map<string, number>();

  /** `names` are those that the teacher has set. */
  constructor(
    private readonly context: Context,
    private readonly names: Record<string, string>,
  ) {}

  /** Yields the share that is done after each small step. */
  *read(all: Entry[]): Generator<number> {
    const entries = all.slice(0, MOST_ENTRIES);
    if (all.length > MOST_ENTRIES) this.say('problems', 'too_many', { limit: MOST_ENTRIES });
    const rows: Row[] = [];
    for (const entry of entries) {
      const row = this.rowOf(entry);
      if (row && this.isNew(row)) rows.push(row);
      yield 0;
    }
    const admitted = this.withinLimit(rows);
    for (const [index, row] of admitted.entries()) {
      if ('verdict' in row) this.found.games.push(row);
      else this.mark(row);
      yield (index + 1) / admitted.length;
    }
    for (const row of [this.found.games, ...this.found.lessons.values()].flat()) {
      if (!row.name) this.sayOf(row, 'problems', 'unclear');
    }
  }

  private say(list: 'problems' | 'notes', key: string, values = {}): void {
    this.found[list].push(this.context.words.say(`results.${key}`, values));
  }

  private sayOf(about: Entry | Pupil, list: 'problems' | 'notes', key: string, values = {}): void {
    this.refuse(about, this.context.words.say(`results.${key}`, values), list);
  }

  private refuse(
    { line, name, beside }: Entry | Pupil,
    reason: string,
    list: 'problems' | 'notes' = 'problems',
  ): undefined {
    const text = excerpt(name || beside);
    this.say(list, text ? 'bad_line' : 'bad_bare_line', { line, text, reason });
  }

  private rowOf(entry: Entry): Row | undefined {
    const { link, line, beside } = entry;
    if (!link) return this.refuse(entry, this.context.words.say('results.no_link'));
    const read = isLessonLink(link) ? this.context.lessons.answers(link) : this.context.engine.judge(link);
    if ('error' in read) return this.refuse(entry, read.error);

    const written = read.name || entry.name;
    if (!read.handedIn) {
      // The teacher's own link comes back in every reply, and may have moves in it.
      const isWork = read.played && !entry.isQuoted && (written !== '' || ('over' in read && read.over));
      this.sayOf(entry, isWork || written ? 'problems' : 'notes', isWork ? 'not_handed_in' : 'not_work');
      if (!isWork) return undefined;
    }
    const key = `${read.link} ${written || beside}`;
    const name = this.names[key] || written;
    const pupil = { key, line, name, beside, isNamedByHand: !written || key in this.names, link: read.link };
    return 'answers' in read ? { ...pupil, work: read, marks: [] } : { ...pupil, verdict: read };
  }

  private isNew(row: Row): boolean {
    const first = this.seen.get(row.key);
    if (first === undefined) this.seen.set(row.key, row.line);
    else this.sayOf(row, 'notes', 'twice', { first });
    return first === undefined;
  }

  /** A class is the pupils of one lesson, or of all the single games. */
  private withinLimit(rows: Row[]): Row[] {
    const classes = new Map<string, Set<string>>();
    const admitted = rows.filter((row) => {
      const group = 'work' in row ? row.work.lesson : '';
      const pupils = classes.get(group) ?? new Set();
      const pupil = folded(row.name) || row.key;
      if (pupils.size < MOST_PUPILS) classes.set(group, pupils.add(pupil));
      return pupils.has(pupil);
    });
    const count = rows.length - admitted.length;
    if (count > 0) this.say('problems', 'too_many_pupils', { limit: MOST_PUPILS, count });
    return admitted;
  }

  private mark(row: LessonRow): void {
    const marks = this.context.lessons.markAll(row.work);
    if ('error' in marks) {
      this.refuse(row, marks.error);
      return;
    }
    row.marks = marks;
    const rows = this.found.lessons.get(row.work.lesson) ?? [];
    this.found.lessons.set(row.work.lesson, rows);
    const other = rows.find(({ name }) => name && folded(name) === folded(row.name));
    if (!other) {
      rows.push(row);
    } else if (goesOnFrom(row, other)) {
      rows[rows.indexOf(other)] = row;
      this.sayOf(other, 'notes', 'replaced', { other: row.line });
    } else if (goesOnFrom(other, row)) {
      this.sayOf(row, 'notes', 'replaced', { other: other.line });
    } else {
      row.isNamedByHand = other.isNamedByHand = true;
      rows.push(row);
      this.sayOf(row, 'problems', 'same_name', { other: other.line });
    }
  }
}
