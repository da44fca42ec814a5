// The wrapper in a SCORM 1.2 package. It frames the lesson, and passes on what that says to the LMS.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Notification } from './messages';
import type { State } from './protocol';
import { withKeys } from './teacher/links';

interface Lms {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(key: string): string;
  LMSSetValue(key: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

const LONGEST_NAME = 60;
/** A commit waits for the server, so typing and tapping do not make one each. */
const COMMIT_PAUSE_MS = 1500;
/** Begins `cmi.suspend_data`, which is the pupil's keys, deflated to fit its 4,096 characters. */
const FORMAT = '1:';
const WORK_KEY = /^(name|item|[ah]\d+)=/;

function lmsAbove(start: Window | null): Lms | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = Reflect.get(frame, 'API');
      if (api) return api;
    } catch {
      // A frame of another site, which may have the LMS above it.
    }
  }
  return undefined;
}

function packed(link: string): string {
  const keys = link.split(/[?&]/).filter((field) => WORK_KEY.test(field));
  return FORMAT + btoa(strFromU8(deflateSync(strToU8(keys.join('&'))), true));
}

function unpacked(data: string): string {
  try {
    return data.startsWith(FORMAT)
      ? strFromU8(inflateSync(strToU8(atob(data.slice(FORMAT.length)), true)))
      : '';
  } catch {
    return '';
  }
}

const frame = document.querySelector('iframe') as HTMLIFrameElement;
const lms = lmsAbove(window) ?? lmsAbove(window.top?.opener);
const get = (key: string): string => String(lms?.LMSGetValue(`cmi.${key}`) ?? '');
const set = (key: string, value: string | number): unknown => lms?.LMSSetValue(`cmi.${key}`, String(value));

lms?.LMSInitialize('');
// LMSFinish would turn "not attempted" into "completed".
if (get('core.lesson_status') !== 'completed') set('core.lesson_status', 'incomplete');
set('core.exit', 'suspend');
lms?.LMSCommit('');

let best = Number(get('core.score.raw')) || 0;
let timer = 0;
let isFinished = false;

function commit(): void {
  clearTimeout(timer);
  lms?.LMSCommit('');
}

function record({ link, lesson }: State): void {
  if (!lesson) return;
  set('suspend_data', packed(link));
  best = Math.max(best, lesson.score);
  if (lesson.tasks.length > 0) {
    set('core.score.min', 0);
    set('core.score.max', 100);
    set('core.score.raw', best);
  }
  if (lesson.tasks.length > 0 ? best === 100 : lesson.item === lesson.items)
    set('core.lesson_status', 'completed');
}

addEventListener('message', ({ source, data }: MessageEvent<Notification>) => {
  if (source !== frame.contentWindow || isFinished) return;
  if (data.kavics !== 'score' && data.kavics !== 'progress') return;
  record(data.state);
  clearTimeout(timer);
  if (data.kavics === 'score') commit();
  else timer = window.setTimeout(commit, COMMIT_PAUSE_MS);
});
addEventListener('pagehide', () => {
  isFinished = true;
  commit();
  lms?.LMSFinish('');
});

const name = [...get('core.student_name')].slice(0, LONGEST_NAME).join('');
// The kept name comes last and so wins, since the pupil's own numbers were drawn from it.
frame.src = `kavics/index.html${withKeys(frame.dataset.link ?? '', { name, embed: 1 })}&${unpacked(get('suspend_data'))}`;
