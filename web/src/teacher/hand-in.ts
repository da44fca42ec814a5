import type { Context } from './context';
import { copyBox } from './copy';
import { alert, type Child, html, labelled, refill, textBox } from './dom';
import { isLessonLink } from './lesson/answers';
import { withKeys } from './links';
import { qrPanel } from './qr';
import { markSign } from './results/grid';
import { noteList, outcomeBadge } from './verdict';

const LONGEST_NAME = 60;

interface HandIn {
  summary: Child[];
  name: string;
  /** The numbers were drawn from the name. */
  isNameFixed?: boolean;
  linkFor(name: string): string;
}

/** Outlives the sheet, for a pupil who hands in one game after another. */
let lastName = '';

function gameHandIn({ engine, words, link }: Context): HandIn | string {
  const verdict = engine.judge(link);
  if ('error' in verdict) return verdict.error;
  const used = words.say('hand_in.used', { hints: verdict.hints, undos: verdict.undos });
  return {
    summary: [
      html('p', { class: 'result' }, outcomeBadge(words, verdict), html('span', {}, used)),
      noteList(words, verdict),
    ],
    name: lastName,
    // The name goes first, so that a link which has lost its end is known to be a hand-in.
    linkFor(pupil) {
      lastName = pupil;
      const [path = '', keys] = verdict.link.split('?');
      return pupil ? `${withKeys(path, { pupil })}&${keys}` : verdict.link;
    },
  };
}

function lessonHandIn({ lessons, words, link }: Context): HandIn | string {
  const work = lessons.answers(link);
  if ('error' in work) return work.error;
  const marks = lessons.markAll(work);
  if ('error' in marks) return marks.error;
  const tasks = marks.flatMap((mark, index) => (typeof mark === 'string' ? [] : { mark, number: index + 1 }));
  const solved = tasks.filter(({ mark }) => mark.solved).length;
  const signs = tasks.map(({ mark, number }) =>
    html('li', {}, html('span', {}, String(number)), markSign(words, mark)),
  );
  return {
    summary: [
      html(
        'p',
        { class: 'result' },
        html('strong', {}, words.say('hand_in.solved', { solved, tasks: tasks.length })),
      ),
      html('ul', { class: 'signs' }, ...signs),
    ],
    name: work.name,
    isNameFixed: work.lesson.includes('numbers=own'),
    linkFor(name) {
      const renamed = lessons.answers(withKeys(link.replace(/([?&])sum=\d+/, '$1'), { name }));
      return 'error' in renamed ? work.link : renamed.link;
    },
  };
}

/** The pupil sees just what the teacher will. The name goes into the link, and so into its code. */
export function handInPage(context: Context): HTMLElement {
  const { words } = context;
  const handIn = isLessonLink(context.link) ? lessonHandIn(context) : gameHandIn(context);
  if (typeof handIn === 'string') return alert(handIn);
  const box = html('div', { class: 'stack' });
  const code = html('div');
  const show = (typed: string): void => {
    const link = handIn.linkFor(typed.trim());
    const isNameless = typed.trim() === '' && !isLessonLink(link);
    refill(
      box,
      isNameless && html('p', { class: 'note' }, words.say('hand_in.no_name')),
      copyBox(words, 'link', words.say('hand_in.link'), context.address(link), 'primary'),
    );
    refill(code, qrPanel(context, link));
  };
  const name = textBox('name', handIn.name, show, { maxlength: LONGEST_NAME });
  name.readOnly = handIn.isNameFixed === true;
  show(handIn.name);

  const stack = html(
    'div',
    { class: 'stack' },
    html('div', { class: 'card', 'data-id': 'teacher/summary' }, ...handIn.summary),
    labelled(words.say('hand_in.name'), name),
    box,
    html('p', { class: 'quiet' }, words.say('hand_in.note')),
  );
  return html('div', { class: 'split' }, stack, code);
}
