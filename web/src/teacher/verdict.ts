import type { Verdict } from './answers';
import { type Child, html } from './dom';
import type { Words } from './words';

const TONES: Record<string, string> = {
  'outcome.pupil': 'won',
  'outcome.right': 'won',
  'outcome.solved': 'won',
  'outcome.computer': 'lost',
  'outcome.wrong': 'lost',
};

export function outcomeBadge(words: Words, { outcome }: Verdict): HTMLElement {
  return html('span', { class: `badge ${TONES[outcome.key] ?? ''}` }, words.tell(outcome));
}

/** A square such as (3, 5), or a sum, stays on one line. */
function unbroken(text: string): Child[] {
  const pieces = text.split(/(\(\d+, \d+\)|(?:\d+ → )?\d+ \+ \d+)/);
  return pieces.map((piece, index) => (index % 2 ? html('span', { class: 'formula' }, piece) : piece));
}

export function noteList(words: Words, { notes }: Verdict): HTMLElement {
  return html(
    'ul',
    { class: 'notes' },
    ...notes.map((note) => html('li', {}, ...unbroken(words.tell(note)))),
  );
}

/** The start and the opponent, so that an easier game than the one that was set stands out. */
export function describeSetup(words: Words, { start, settings }: Verdict): string {
  const chosen = settings.map(({ key, labels, words: all, value }) => {
    const name = words.any(`${labels}.${all.includes(value) ? value : all[0]}`);
    return `${words.say(`share.${key}`)}: ${name}`;
  });
  return [start, ...chosen].join(' · ');
}
