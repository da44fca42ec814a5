import type { Context } from '../context';
import { alert, button, html, refill, select } from '../dom';
import { onceButton } from '../doubles';
import { withKeys } from '../links';
import { adding, EMPTY_DRAFT, OpenLesson, ownLessons } from './drafts';
import { itemHeading, itemRemark } from './item-words';

/** Adds the position that is open to one of the teacher's lessons. */
export function addPage(context: Context): HTMLElement {
  const { words, lessons } = context;
  const specs = lessons.offers(context.link);
  if ('error' in specs) return alert(specs.error);
  const own = ownLessons(context);
  // An own lesson goes by its key, since another tab may change its link.
  const targets = [
    ...own.map(({ key, title }) => [key, title]),
    [EMPTY_DRAFT, words.say('lessons.new')],
    ...words
      .numbered('lesson')
      .map((title, index) => [`#/lesson/make?ready=${index + 1}`, words.say('add.copy', { title })]),
  ];
  let target = targets[0]?.[0] ?? EMPTY_DRAFT;
  const page = html('div', { class: 'stack' });
  const refusal = html('div');

  /** Returns the reason if it is refused. */
  const add = (spec: string): string | undefined => {
    const link = [...ownLessons(context), ...own].find(({ key }) => key === target)?.link ?? target;
    const before = lessons.lesson(link);
    if ('error' in before) return before.error;
    const open = new OpenLesson(context, before);
    const error = open.edit(adding(spec));
    if (error) return error;

    const { lesson } = open;
    const item = lesson.items[lesson.items.length - 1];
    const added = words.say('add.done', { number: item?.number ?? 0, title: lesson.shownTitle });
    const remark = item && itemRemark(words, lesson, item);
    const edit = button('add/edit', words.any('lesson.edit'), () => context.go(lesson.draft), 'primary');
    refill(
      page,
      html('p', { class: 'card', role: 'status' }, added, remark && ` ${remark}`),
      !open.isSafe && alert(words.say('unsaved')),
      edit,
    );
    edit.focus();
    return undefined;
  };
  const press = (spec: string): void => {
    const error = add(spec);
    if (error) refill(refusal, alert(error));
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
        item.link && context.posters.thumbnail(item.link),
        html(
          'div',
          {},
          html('strong', {}, itemHeading(words, item)),
          html('p', { class: 'quiet' }, item.text),
        ),
        onceButton(`add/${index}`, words.say('add'), () => press(spec)),
      )
    );
  });
  const choose = (chosen: string): void => {
    target = chosen;
  };
  refill(page, select('add/target', words.say('add.target'), targets, target, choose), refusal, ...offers);
  return page;
}
