import { printPage } from '../hand-over';
import type { Printout } from './answers';
import type { Context } from './context';
import { button, html } from './dom';
import { fitPaper } from './worksheet';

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

/** A pupil's finished game tree, on paper. */
export function proofPage(context: Context): HTMLElement {
  const { words } = context;
  const verdict = context.engine.judge(context.link);
  if ('error' in verdict) return html('p', { role: 'alert' }, verdict.error);
  if (!verdict.printout) return html('p', { role: 'alert' }, words.any('app.no_sheet'));
  const title = html(
    'div',
    {},
    html('p', { class: 'brand' }, `${words.any('app.name')} · ${words.any(`${verdict.game}.title`)}`),
    html('h2', {}, verdict.printout.title),
  );
  const paper = html(
    'div',
    { class: 'paper', 'data-id': 'teacher/proof' },
    html('div', { class: 'heading' }, title, html('p', { class: 'name' }, words.say('sheet.name'))),
    html('p', { class: 'rules' }, words.say('proof.legend')),
    html('div', { class: 'proof' }, ...verdict.printout.blocks.map(blockOf)),
  );
  const desk = html(
    'div',
    { class: 'desk', tabindex: 0, role: 'group', 'aria-label': words.say('tab.proof') },
    paper,
  );
  const controls = html(
    'div',
    { class: 'settings screen-only' },
    button('print', words.say('print'), printPage, 'primary'),
  );
  fitPaper(desk, controls);
  return html('div', { class: 'stack' }, controls, desk);
}
