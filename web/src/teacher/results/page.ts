import { breathe } from '../../breath';
import type { Context } from '../context';
import { alert, button, type Child, html, labelled, refill, tickBox } from '../dom';
import { Kept } from '../kept';
import { isLessonLink } from '../lesson/answers';
import { readPaste } from '../paste';
import { camera } from './camera';
import { type Collected, Collector } from './collect';
import { gamesSection } from './games';
import { grid, gridExport } from './grid';
import type { Naming } from './names';
import { classPicture } from './picture';

/** All that is kept. The marks are made again from it. */
interface Collection {
  /** As it was pasted. The camera adds lines to it. */
  text: string;
  names: Record<string, string>;
  isHidden: boolean;
}

const LONGEST_PASTE = 1_000_000;
const TYPING_PAUSE_MS = 200;
/** On a slow device, drawing the bar more often takes longer than the marking. */
const PROGRESS_PAUSE_MS = 300;
const NOTHING: Collection = { text: '', names: {}, isHidden: false };

const kept = new Kept(
  'kavics-results',
  NOTHING,
  ({ text, names }) =>
    typeof text === 'string' && Object.values(names).every((name) => typeof name === 'string'),
);

function remarks({ words }: Context, { problems, notes }: Collected, isHidden: boolean): Child[] {
  const lines = (texts: string[]) => texts.map((text) => html('p', {}, text));
  if (isHidden)
    return [problems.length > 0 && alert(words.say('results.hidden_problems', { count: problems.length }))];
  return [
    problems.length > 0 && html('div', { role: 'alert' }, ...lines(problems)),
    notes.length > 0 && html('div', { class: 'note', 'data-id': 'teacher/remarks' }, ...lines(notes)),
  ];
}

function report(context: Context, found: Collected, naming: Naming): Child[] {
  const { words } = context;
  const lessons = [...found.lessons].map(([link, rows]) => {
    const lesson = context.lessons.setLesson(link);
    if ('error' in lesson) return alert(lesson.error);
    return html(
      'section',
      { class: 'stack' },
      html('h2', {}, `${lesson.shownTitle} · ${words.say('results.pupils', { count: rows.length })}`),
      grid(context, lesson, rows, naming),
      !naming.isHidden && gridExport(context, lesson, rows),
      html('h2', {}, words.any('lesson.class')),
      html('p', { class: 'quiet' }, words.say('picture.first')),
      classPicture(context, lesson, rows, naming),
    );
  });
  return [
    ...remarks(context, found, naming.isHidden),
    ...lessons,
    found.games.length > 0 && gamesSection(context, found.games, naming),
  ];
}

/** Where the page was scrolled to when a board was opened from it. */
let scrolled = 0;

export function resultsPage(context: Context): HTMLElement {
  const { words } = context;
  const field = html('textarea', {
    rows: 3,
    spellcheck: 'false',
    placeholder: words.say('results.example'),
    'data-id': 'teacher/paste',
  });
  const box = html('div', { class: 'screen-only' }, labelled(words.say('results.paste'), field));
  const progress = html('div');
  const output = html('div', { class: 'stack' });
  let runs = 0;
  let timer = 0;
  let cleared: Collection | undefined;

  const show = async (): Promise<void> => {
    const run = ++runs;
    const { text, names, isHidden } = kept.read();
    if (field.value !== text) field.value = text;
    box.hidden = isHidden;
    clear.disabled = text === '';
    undo.hidden = !cleared || text !== '';
    const collector = new Collector(context, names);
    const bar = html('progress', { max: 1, 'data-id': 'teacher/progress' });
    let drawnAt = performance.now();
    for (const done of collector.read(readPaste(text))) {
      await breathe();
      if (run !== runs || !output.isConnected) return;
      if (performance.now() - drawnAt < PROGRESS_PAUSE_MS) continue;
      bar.value = done;
      refill(progress, labelled(words.say('results.marking'), bar));
      drawnAt = performance.now();
    }
    const set = (key: string, name: string): void => change({ names: { ...kept.read().names, [key]: name } });
    refill(progress, !kept.isSafe && alert(words.say('unsaved')));
    refill(output, ...report(context, collector.found, { isHidden, set }));
  };
  const change = (changes: Partial<Collection>, pause = 0): void => {
    kept.write({ ...kept.read(), ...changes });
    clearTimeout(timer);
    timer = window.setTimeout(show, pause);
  };

  field.addEventListener('input', () => {
    if (field.value.length <= LONGEST_PASTE) return change({ text: field.value }, TYPING_PAUSE_MS);
    field.value = kept.read().text;
    refill(progress, alert(words.say('results.too_long', { limit: LONGEST_PASTE })));
  });
  const clear = button('clear', words.say('results.clear'), () => {
    if (kept.read().text) cleared = kept.read();
    change({ text: '', names: {} });
  });
  const undo = button('clear/undo', words.any('play.undo'), () => change(cleared ?? {}));
  const scanning = camera(words, (code) => {
    const link = readPaste(code).find((entry) => entry.link)?.link;
    if (!link) return words.say('camera.foreign');
    const read = isLessonLink(link) ? context.lessons.answers(link) : context.engine.judge(link);
    if ('error' in read) return read.error;
    if (!read.handedIn) return words.say('results.not_work');
    const { text, isHidden } = kept.read();
    const isNew = !text.includes(link);
    if (isNew) change({ text: `${text.trimEnd()}\n${link}\n`.trimStart() });
    return words.say(isNew ? 'camera.got' : 'camera.had', { name: (!isHidden && read.name) || '…' });
  });
  const hide = tickBox('hide', words.say('results.hide'), kept.read().isHidden, (isHidden) =>
    change({ isHidden }),
  );

  // Another tab may collect too.
  const follow = ({ key }: StorageEvent): void => {
    if (!output.isConnected) removeEventListener('storage', follow);
    else if (key === kept.key) void show();
  };
  addEventListener('storage', follow);
  output.addEventListener('click', () => {
    scrolled = output.closest('.body')?.scrollTop ?? 0;
  });
  // Once the page is in its sheet.
  setTimeout(async () => {
    await show();
    output.closest('.body')?.scrollTo(0, scrolled);
    scrolled = 0;
  });
  field.value = kept.read().text;
  undo.hidden = true;
  return html(
    'div',
    { class: 'stack' },
    html('p', { class: 'screen-only' }, words.say('results.intro')),
    box,
    html('div', { class: 'line screen-only' }, scanning.button, clear, undo, hide),
    scanning.view,
    progress,
    output,
    html('p', { class: 'note' }, words.say('results.no_proof')),
  );
}
