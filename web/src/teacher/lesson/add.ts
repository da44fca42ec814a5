import type { Context } from '../context';
import { alert, button, html, refill, select } from '../dom';
import { withKeys } from '../links';
import { draftLink, drafts, EMPTY_DRAFT, keepDraft, withItem } from './drafts';
import { itemHeading } from './item-words';

/** Adds the position that is open to one of the teacher's lessons. */
export function addPage(context: Context): HTMLElement {
  const { words, lessons } = context;
  const specs = lessons.offers(context.link);
  if ('error' in specs) return alert(specs.error);
  const targets = [
    ...drafts.read().map(({ link, title }) => [link, title]),
    [EMPTY_DRAFT, words.say('lessons.new')],
    ...words
      .numbered('lesson')
      .map((title, index) => [`#/lesson/make?ready=${index + 1}`, words.say('add.copy', { title })]),
  ];
  let target = targets[0]?.[0] ?? EMPTY_DRAFT;
  const page = html('div', { class: 'stack' });
  const refusal = html('div');

  const add = (spec: string): void => {
    const before = lessons.lesson(target);
    const after = 'error' in before ? before : lessons.lesson(draftLink(withItem(before, spec)));
    if ('error' in after) {
      refill(refusal, alert(after.error));
      return;
    }
    keepDraft(after, target);
    const edit = button('add/edit', words.any('lesson.edit'), () => context.go(after.draft), 'primary');
    const added = words.say('add.done', { number: after.items.length, title: after.shownTitle });
    refill(
      page,
      html('p', { class: 'card', role: 'status' }, added),
      !drafts.isSafe && alert(words.say('unsaved')),
      edit,
    );
    edit.focus();
  };
  const offers = specs.map((spec, index) => {
    const alone = lessons.lesson(withKeys('#/lesson/make', { i1: spec }));
    if ('error' in alone) return alert(alone.error);
    const [item] = alone.items;
    return (
      item &&
      html(
        'div',
        { class: 'card line' },
        html(
          'div',
          {},
          html('strong', {}, itemHeading(words, item)),
          html('p', { class: 'quiet' }, item.text),
        ),
        button(`add/${index}`, words.say('add'), () => add(spec)),
      )
    );
  });
  const choose = (link: string): void => {
    target = link;
  };
  refill(page, select('add/target', words.say('add.target'), targets, target, choose), refusal, ...offers);
  return page;
}
