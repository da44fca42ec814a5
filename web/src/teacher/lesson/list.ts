import type { Context } from '../context';
import { button, html, refill } from '../dom';
import { drafts, EMPTY_DRAFT, forgetDraft } from './drafts';

/** The ready lessons, and the teacher's own. */
export function lessonsPage(context: Context): HTMLElement {
  const { words } = context;
  const open = (id: string, title: string, link: string, look = '') => {
    const element = button(id, words.say('lessons.open'), () => context.go(link), look);
    element.setAttribute('aria-label', `${words.say('lessons.open')}: ${title}`);
    return element;
  };
  const ready = words
    .numbered('lesson')
    .map((title, index) =>
      html(
        'section',
        { class: 'card stack' },
        html('h2', {}, title),
        html('p', {}, words.say(`ready.${index + 1}`)),
        open(`ready/${index + 1}`, title, `#/lesson/make?ready=${index + 1}`, 'primary'),
      ),
    );

  const own = html('div', { class: 'stack' });
  const showOwn = (before?: ReturnType<typeof drafts.read>): void => {
    const saved = drafts.read();
    const rows = saved.map(({ title, link }, index) => {
      const remove = (): void => {
        forgetDraft(link);
        showOwn(saved);
      };
      return html(
        'div',
        { class: 'card line' },
        html('strong', {}, title),
        open(`draft/${index}`, title, link),
        // One at a time, so that a double tap cannot take two.
        !before && button(`draft/${index}/remove`, words.say('editor.remove'), remove),
      );
    });
    const undo = (): void => {
      drafts.write(before ?? saved);
      showOwn();
    };
    refill(
      own,
      html('h2', {}, words.say('lessons.own')),
      ...rows,
      html(
        'div',
        { class: 'line' },
        button('draft/new', words.say('lessons.new'), () => context.go(EMPTY_DRAFT)),
        before && button('draft/undo', words.any('play.undo'), undo),
      ),
    );
  };
  showOwn();
  return html(
    'div',
    { class: 'stack' },
    html('p', {}, words.say('lessons.intro')),
    html('div', { class: 'cards' }, ...ready),
    own,
  );
}
