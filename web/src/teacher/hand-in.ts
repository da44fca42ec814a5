import type { Context } from './context';
import { copyBox } from './copy';
import { html, labelled, refill } from './dom';
import { qrPanel } from './qr';
import { noteList, outcomeBadge } from './verdict';

/** The pupil sees just what the teacher will. The name goes beside the link, never into it. */
export function handInPage(context: Context): HTMLElement {
  const { words } = context;
  const verdict = context.engine.judge(context.link);
  if ('error' in verdict) return html('p', { role: 'alert' }, verdict.error);
  const name = html('input', { type: 'text', autocomplete: 'off', maxlength: 60, 'data-id': 'teacher/name' });
  const box = html('div');
  const show = (): void => {
    const line = [name.value.trim(), context.address(verdict.link)].filter(Boolean).join(': ');
    refill(box, copyBox(words, 'link', words.say('hand_in.link'), line, 'primary'));
  };
  name.addEventListener('input', show);
  show();

  const used = words.say('hand_in.used', { hints: verdict.hints, undos: verdict.undos });
  const summary = html(
    'div',
    { class: 'card', 'data-id': 'teacher/summary' },
    html('p', { class: 'result' }, outcomeBadge(words, verdict), html('span', {}, used)),
    noteList(words, verdict),
  );
  const stack = html(
    'div',
    { class: 'stack' },
    summary,
    labelled(words.say('hand_in.name'), name),
    box,
    html('p', { class: 'quiet' }, words.say('hand_in.note')),
  );
  return html('div', { class: 'split' }, stack, qrPanel(context, verdict.link));
}
