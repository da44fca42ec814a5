import type { Context } from '../context';
import { alert, button, html, refill } from '../dom';
import { onceButton } from '../doubles';
import { EMPTY_DRAFT, type OwnLesson, ownLessons, watchOwnLessons } from './drafts';

/** Each ready lesson's number and its pupils' ages, with the youngest first. */
const READY = [
  { number: 5, from: 10, to: 13 },
  { number: 6, from: 11, to: 14 },
  { number: 7, from: 12, to: 16 },
  { number: 3, from: 13, to: 16 },
  { number: 1, from: 14, to: 17 },
  { number: 4, from: 14, to: 18 },
  { number: 2, from: 16, to: 18 },
];

/** The ready lessons, and the teacher's own. */
export function lessonsPage(context: Context): HTMLElement {
  const { words } = context;
  const open = (id: string, title: string, link: string, look = '') => {
    const element = button(id, words.say('lessons.open'), () => context.go(link), look);
    element.setAttribute('aria-label', `${words.say('lessons.open')}: ${title}`);
    return element;
  };
  const ready = READY.map(({ number, from, to }) => {
    const title = words.any(`lesson.${number}`);
    return html(
      'section',
      { class: 'card stack' },
      html('h2', {}, title),
      html('p', {}, html('span', { class: 'badge' }, words.say('lessons.ages', { from, to }))),
      html('p', {}, words.say(`ready.${number}`)),
      open(`ready/${number}`, title, `#/lesson/make?ready=${number}`, 'primary'),
    );
  });

  const own = html('div', { class: 'stack' });
  const { store } = context.device;
  /** Latest last. */
  const removed: OwnLesson[] = [];
  const focus = (id: string) => own.querySelector<HTMLElement>(`[data-id="teacher/draft/${id}"]`)?.focus();
  const remove = (key: string): void => {
    removed.push(...ownLessons(context).filter((lesson) => lesson.key === key));
    store.write(key, '');
    showOwn();
    focus('undo');
  };
  const undo = (): void => {
    const lesson = removed.pop();
    // An editor in another tab may have written it again since.
    showOwn(!lesson || store.read(lesson.key) !== '' || store.write(lesson.key, lesson.link));
    if (removed.length === 0) focus('0');
  };
  const showOwn = (isSafe = true): void => {
    const rows = ownLessons(context).map(({ key, title, link }, index) => {
      const removal = onceButton(`draft/${index}/remove`, words.say('editor.remove'), () => remove(key));
      removal.setAttribute('aria-label', `${words.say('editor.remove')}: ${title}`);
      return html(
        'div',
        { class: 'card line' },
        html('strong', {}, title),
        open(`draft/${index}`, title, link),
        removal,
      );
    });
    refill(
      own,
      html('h2', {}, words.say('lessons.own')),
      ...rows,
      !isSafe && alert(words.say('unsaved')),
      html(
        'div',
        { class: 'line' },
        button('draft/new', words.say('lessons.new'), () => context.go(EMPTY_DRAFT)),
        removed.length > 0 && onceButton('draft/undo', words.any('play.undo'), undo),
      ),
    );
  };
  watchOwnLessons(context, own, showOwn);
  showOwn();
  return html(
    'div',
    { class: 'stack' },
    html('p', {}, words.say('lessons.intro')),
    html('div', { class: 'cards' }, ...ready),
    own,
  );
}
