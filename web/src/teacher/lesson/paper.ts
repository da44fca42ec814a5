import { printPage } from '../../hand-over';
import type { Context } from '../context';
import { button, html } from '../dom';
import { paragraph } from '../guide';
import { qrCode } from '../qr';
import { fitPaper } from '../worksheet';
import type { Item, Lesson } from './answers';
import { itemHeading } from './item-words';

function sheetOf(context: Context, lesson: Lesson, isKey: boolean): HTMLElement {
  const { words } = context;
  const items = lesson.items.filter(({ ticked }) => ticked);
  const rules = (game: string): string => `${words.any(`${game}.rules.1`)} ${words.any(`${game}.rules.2`)}`;
  const entry = (item: Item): HTMLElement => {
    const isFirstOfGame = item.game !== '' && items.find(({ game }) => game === item.game) === item;
    const text = html(
      'div',
      {},
      html('strong', {}, itemHeading(words, item)),
      !isKey && isFirstOfGame && html('p', { class: 'rules' }, rules(item.game)),
      html('p', {}, item.text),
      isKey && item.answer && html('p', { class: 'answer' }, item.answer),
      !isKey && (item.kind === 'task' || item.kind === 'question') && html('p', { class: 'ruled' }),
    );
    const hasCode = !isKey && !context.isLocal && item.link !== undefined;
    const code = hasCode && qrCode(context.address(context.inLanguage(item.link ?? '')), words.say('qr'));
    return html('li', {}, html('div', { class: 'work' }, text, code));
  };
  const title = html(
    'div',
    {},
    html(
      'p',
      { class: 'brand' },
      `${words.any('app.name')} · ${words.say(isKey ? 'sheet.key' : 'sheet.title')}`,
    ),
    html('h2', {}, lesson.shownTitle),
  );
  const notes = [
    ...words.numbered(`teacher.ready.${lesson.ready}`).map(paragraph),
    html('p', {}, lesson.notes),
  ];
  return html(
    'div',
    { class: 'paper lesson', 'data-id': isKey ? 'teacher/key' : 'teacher/sheet' },
    html('div', { class: 'heading' }, title, !isKey && html('p', { class: 'name' }, words.say('sheet.name'))),
    html('ol', {}, ...items.map(entry)),
    isKey && html('div', { class: 'plan' }, ...notes),
  );
}

/** A lesson as a worksheet, and its key with the teacher's notes. Everyone has the same numbers on paper. */
export function lessonPaper(context: Context, lesson: Lesson, leave: () => void): HTMLElement {
  const { words } = context;
  const desk = html(
    'div',
    { class: 'desk', tabindex: 0, role: 'group', 'aria-label': words.say('sheet.title') },
    sheetOf(context, lesson, false),
    sheetOf(context, lesson, true),
  );
  const controls = html(
    'div',
    { class: 'settings screen-only' },
    button('editor/back', words.any('lesson.back'), leave),
    button('print', words.say('print'), printPage, 'primary'),
  );
  fitPaper(desk, controls);
  return html('div', { class: 'stack' }, controls, desk);
}
