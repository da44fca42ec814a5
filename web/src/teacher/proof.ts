import type { Printout } from './answers';
import type { Context } from './context';
import { alert, html } from './dom';
import { nameLine, Preview, paperHeading } from './preview';
import type { Words } from './words';

const STAR = '★';

function blockOf({ letter, position, note, branches }: Printout['blocks'][number]): HTMLElement {
  const rows = branches.map(({ reply, answer, leadsTo }) =>
    html(
      'li',
      {},
      html('span', { class: reply && 'reply' }, reply),
      html('span', { class: answer && 'response' }, answer),
      html('b', {}, leadsTo || STAR),
    ),
  );
  const heading = html('h3', {}, letter && html('b', {}, letter), position);
  return html('section', {}, heading, html('ul', {}, ...rows, note && html('li', {}, note)));
}

/** The tree under its legend, which says what a game's proof leaves out. */
export function proofTree(words: Words, game: string, { blocks, merges }: Printout): HTMLElement[] {
  const legend = [words.say('proof.legend'), ...(merges ? words.numbered(`teacher.${game}.proof`) : [])];
  return [
    html('p', { class: 'rules' }, legend.join(' ')),
    html('div', { class: 'proof' }, ...blocks.map(blockOf)),
  ];
}

/** A pupil's finished game tree, on paper. */
export function proofPage(context: Context): HTMLElement {
  const { words } = context;
  const verdict = context.engine.judge(context.link);
  if ('error' in verdict) return alert(verdict.error);
  const { game, printout } = verdict;
  if (!printout) return alert(words.any('app.no_sheet'));
  const preview = new Preview(context, words.say('tab.proof'));
  preview.show(
    html(
      'div',
      { class: 'paper', 'data-id': 'teacher/proof' },
      paperHeading(words, words.any(`${game}.title`), printout.title, nameLine(words)),
      ...proofTree(words, game, printout),
    ),
  );
  return html('div', { class: 'stack' }, preview.controls, preview.desk);
}
