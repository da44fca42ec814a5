import { html, textBox } from '../dom';
import type { Words } from '../words';
import type { Pupil } from './collect';

/** How the tables name their pupils. */
export interface Naming {
  /** For the projector. */
  isHidden: boolean;
  set(key: string, name: string): void;
}

export const nameOf = (words: Words, { name, line }: Pupil): string =>
  name || words.say('results.no_name', { line });

/** A row of a table, begun with its heading. `index` is its place there. */
export function pupilRow(
  words: Words,
  naming: Naming,
  pupil: Pupil,
  index: number,
  link?: string,
): HTMLElement {
  const name = naming.isHidden ? words.say('results.hidden', { number: index + 1 }) : nameOf(words, pupil);
  const label = words.say('results.set_name', { line: pupil.line });
  const set = (text: string): void => naming.set(pupil.key, text.trim());
  const attributes = {
    maxlength: 60,
    'aria-label': label,
    placeholder: words.say('results.name'),
    class: 'screen-only',
  };
  const heading = html(
    'th',
    { scope: 'row' },
    link ? html('a', { href: link }, name) : name,
    pupil.isNamedByHand &&
      !naming.isHidden &&
      textBox(`rename/${pupil.line}/${index}`, pupil.name, set, attributes, 'change'),
  );
  return html('tr', { 'data-pupil': pupil.name, ...(pupil.name ? {} : { 'data-unclear': '' }) }, heading);
}
