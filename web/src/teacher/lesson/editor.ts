import type { Context } from '../context';
import { alert, html, labelled, refill, select, textBox } from '../dom';
import { paragraph } from '../guide';
import type { Lesson } from './answers';
import { type Draft, draftLink, drafts, keepDraft } from './drafts';
import { addingRow, type Editing, itemRows } from './editor-items';
import { givingPanel } from './giving';
import { lessonPaper } from './paper';

/** A link without keys opens the lesson that was changed last. */
function linkToEdit(link: string): string {
  const hasKeys = /[?&](?!(lang|embed|hints|fresh)=)/.test(link);
  return hasKeys ? link : (drafts.read()[0]?.link ?? '#/lesson/make?ready=1');
}

/** A ready lesson's timings go by its items' numbers, and so they say when those have changed. */
function readyNotes({ words }: Context, { ready, items }: Lesson): HTMLElement[] {
  if (ready === 0) return [];
  const isAsItWas = items.every(({ spec, ticked }, index) => ticked && spec === `${ready}.${index + 1}`);
  return [
    html('h2', {}, words.say('editor.plan')),
    ...(isAsItWas ? [] : [html('p', { class: 'note' }, words.say('editor.plan.changed'))]),
    ...words.numbered(`teacher.ready.${ready}`).map(paragraph),
  ];
}

export function editorPage(context: Context): HTMLElement {
  const { words, lessons } = context;
  const opened = lessons.lesson(linkToEdit(context.link));
  if ('error' in opened) return alert(opened.error);
  let lesson = opened;
  // What is typed stays here even while the engine refuses it, so that it can be shortened.
  let draft: Draft = lesson;

  const list = html('ol', { class: 'items' });
  const refusal = html('div');
  const giving = html('div');
  const plan = html('div', { class: 'card stack plan' });
  const page = html('div');
  const form = html('div', { class: 'editor' });

  const showPaper = (): void => {
    refill(
      page,
      lessonPaper(context, lesson, () => refill(page, form)),
    );
    page.querySelector('button')?.focus();
  };
  const showGiving = (): void => {
    refill(giving, givingPanel(context, lesson, showPaper));
    refill(plan, ...readyNotes(context, lesson));
  };
  const take = (next: Draft): string | undefined => {
    const answer = lessons.lesson(draftLink(next));
    if ('error' in answer) return answer.error;
    keepDraft(answer, lesson.draft);
    [lesson, draft] = [answer, next];
    context.showDraft(context.inLanguage(lesson.draft));
    refill(refusal, !drafts.isSafe && alert(words.say('unsaved')));
    showGiving();
    return undefined;
  };
  const editing: Editing = {
    draft: () => draft,
    type(next) {
      const error = take(next);
      draft = next;
      if (error) refill(giving, alert(error));
    },
    change(next) {
      const error = take(next);
      if (error) editing.refuse(error);
      else refill(list, ...itemRows(context, lesson, editing));
      return !error;
    },
    refuse(message) {
      refill(refusal, alert(message));
      refusal.scrollIntoView({ block: 'nearest' });
    },
  };

  const title = textBox('editor/title', lesson.shownTitle, (text) => editing.type({ ...draft, title: text }));
  const notes = html('textarea', { rows: 3, 'data-id': 'teacher/editor/notes' }, lesson.notes);
  notes.addEventListener('input', () => editing.type({ ...draft, notes: notes.value }));
  const numbers = select(
    'editor/numbers',
    words.say('editor.numbers'),
    ['same', 'own'].map((word) => [word, words.say(`editor.numbers.${word}`)]),
    lesson.own ? 'own' : 'same',
    (word) => editing.type({ ...draft, own: word === 'own' }),
  );
  refill(list, ...itemRows(context, lesson, editing));
  showGiving();
  form.append(
    html('div', { class: 'stack' }, labelled(words.say('editor.title'), title), numbers),
    giving,
    html(
      'div',
      { class: 'stack' },
      list,
      refusal,
      addingRow(context, editing),
      plan,
      labelled(words.say('editor.notes'), notes),
    ),
  );
  page.append(form);
  return page;
}
