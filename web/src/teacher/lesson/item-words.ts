import type { Words } from '../words';
import type { Item } from './answers';

/** "Split the heap · Prove it". */
export function itemHeading(words: Words, { game, kind, name }: Item): string {
  return [game && words.any(`${game}.title`), name ?? words.any(`lesson.kind.${kind}`)]
    .filter(Boolean)
    .join(' · ');
}
