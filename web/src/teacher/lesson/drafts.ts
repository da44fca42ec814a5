import { Kept } from '../kept';
import { withKeys } from '../links';
import type { Item, Lesson } from './answers';

export interface Draft extends Pick<Lesson, 'ready' | 'title' | 'own' | 'notes'> {
  items: Pick<Item, 'spec' | 'hints' | 'ticked'>[];
}

export interface SavedLesson {
  title: string;
  link: string;
}

export const EMPTY_DRAFT = '#/lesson/make?numbers=same';

export const areLessons = (all: SavedLesson[]): boolean =>
  all.every(({ title, link }) => typeof title === 'string' && /^#\/lesson\/make\b/.test(link));

/** The teacher's own lessons, latest first. */
export const drafts = new Kept<SavedLesson[]>('kavics-lessons', [], areLessons);

/** Adds those of another device. Returns whether there was room. */
export function takeInLessons(brought: SavedLesson[]): boolean {
  const here = drafts.read();
  const fresh = brought.filter(({ link }) => !here.some((saved) => saved.link === link));
  if (fresh.length === 0) return true;
  drafts.write([...here, ...fresh]);
  return drafts.isSafe;
}

export function forgetDraft(link: string): void {
  drafts.write(drafts.read().filter((saved) => saved.link !== link));
}

/** It takes the place of the draft that it was made from, and of no other. */
export function keepDraft({ shownTitle, draft }: Lesson, madeFrom: string): void {
  const others = drafts.read().filter(({ link }) => link !== madeFrom && link !== draft);
  drafts.write([{ title: shownTitle, link: draft }, ...others]);
}

export function draftLink({ ready, title, own, notes, items }: Draft): string {
  const without = (flag: 'hints' | 'ticked'): string =>
    items.flatMap((item, index) => (item[flag] ? [] : index + 1)).join('.');
  return withKeys('#/lesson/make', {
    ready: ready || '',
    title,
    numbers: own ? 'own' : 'same',
    notes,
    nohints: without('hints'),
    skip: without('ticked'),
    ...Object.fromEntries(items.map(({ spec }, index) => [`i${index + 1}`, spec])),
  });
}

export const withItem = (draft: Draft, spec: string): Draft => ({
  ...draft,
  items: [...draft.items, { spec, hints: true, ticked: true }],
});
