import { TALL_FIGURE } from '../embed/size';
import type { Shared } from './answers';
import type { Context } from './context';
import { copyBox } from './copy';
import { html, refill, select, tickBox } from './dom';
import { qrPanel } from './qr';

const quoted = (text: string): string =>
  `"${text.replace(/&/g, '&amp;').replace(/"/g, '&quot;').replace(/</g, '&lt;')}"`;

/** In the language itself, so that anyone can find their own. */
function languageName(code: string): string {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function embedCode(context: Context, link: string): HTMLElement[] {
  const { words } = context;
  if (context.isFile) return [html('p', { class: 'note' }, words.say('embed.file'))];
  const source = context.address(`${link}${link.includes('?') ? '&' : '?'}embed=1`);
  const height = /[?&]figure=1/.test(link) ? TALL_FIGURE : 600;
  const frame = `<iframe src=${quoted(source)} title=${quoted(document.title)} width="100%" height="${height}" style="border: 0" allowfullscreen></iframe>`;
  const script = new URL('embed.js', location.href).href;
  const element = `<script src=${quoted(script)}></script><kavics-game link=${quoted(link)}></kavics-game>`;
  // The single file has no embed.js beside it.
  const isSite = document.querySelector('script[src]') !== null;
  const boxes = [copyBox(words, 'iframe', words.say('embed.iframe'), frame)];
  return isSite ? [...boxes, copyBox(words, 'element', words.say('embed.element'), element)] : boxes;
}

/** What the teacher chose in each view, which stays for as long as the page. */
const remembered = new Map<string, Record<string, string>>();

/** Says what a pupil will get. */
function summary({ words }: Context, shared: Shared): HTMLElement {
  const [, game, view] = shared.link.split(/[/?]/);
  const fields = new URLSearchParams(shared.link.split('?')[1]);
  const state = shared.over ? 'over' : shared.moves > 0 ? 'moved' : 'fresh';
  const task = fields.get('kind') === 'win' ? 'dare' : 'task';
  const place = view === 'task' || view === 'path' ? words.say(`share.${task}`) : words.any(`view.${view}`);
  const parts = [
    words.any(`${game}.title`),
    place,
    shared.start,
    shared.playing && words.say(`share.${state}`, { count: shared.moves }),
  ];
  return html(
    'div',
    { class: 'card', 'data-id': 'teacher/gives' },
    html('p', {}, words.say('share.gives', { what: parts.filter(Boolean).join(' · ') })),
    fields.has('pictures') && html('p', { role: 'alert' }, words.say('share.photos')),
  );
}

/** From the deck maker, pupils get the deck's game, unless the teacher chooses the editor. */
export function sharePage(context: Context): HTMLElement {
  const deck = context.link.startsWith('#/dobble/make') && context.engine.share(context.link);
  if (!deck || 'error' in deck) return linkPage(context, context.link);
  const page = html('div');
  const show = (givesEditor: boolean): void => {
    const box = () => tickBox('editor', context.words.say('share.editor'), givesEditor, show);
    refill(
      page,
      linkPage(context, givesEditor ? deck.link : `${deck.link.replace('/make', '/play')}&ready=1`, box),
    );
  };
  show(false);
  return page;
}

function linkPage(context: Context, subject: string, moreChoices?: () => HTMLElement): HTMLElement {
  const { words, engine } = context;
  const original = engine.share(subject);
  if ('error' in original) return html('p', { role: 'alert' }, original.error);
  const fields = new URLSearchParams(original.link.split('?')[1]);
  const view = original.link.split('?')[0] ?? '';
  const choices = remembered.get(view) ?? { lang: fields.get('lang') ?? '' };
  remembered.set(view, choices);
  // Nobody means to hand out a game that is over.
  choices.from = original.over ? 'start' : 'now';
  const page = html('div', { class: 'split' });
  const embedding = html('details');
  // Pupils share links too, and have no use for the rest.
  const more = html('details');

  const figureBox = (): HTMLElement =>
    tickBox('figure', words.say('share.figure'), choices.figure === '1', (isOn) => {
      choices.figure = isOn ? '1' : '0';
      show();
    });

  const controls = (shared: Shared): (HTMLElement | false)[] => {
    const choice = (key: string, label: string, options: string[][], value: string) =>
      select(key, words.say(label), options, choices[key] ?? value, (word) => {
        choices[key] = word;
        show();
      });
    const named = (prefix: string, all: string[]) =>
      all.map((word) => [word, words.any(`${prefix}.${word}`)]);
    const languages = [
      ['', words.say('share.any_language')],
      ...shared.languages.map((code) => [code, languageName(code)]),
    ];
    return [
      ...shared.settings.map(({ key, labels, words: all, value }) =>
        choice(key, `share.${key}`, named(labels, all), value),
      ),
      choice('lang', 'share.lang', languages, ''),
      shared.playing &&
        choice(
          'hints',
          'share.hints',
          named('teacher.share.hints', ['on', 'off']),
          fields.get('hints') ?? 'on',
        ),
      original.moves > 0 &&
        choice('from', 'share.from', named('teacher.share.from', ['now', 'start']), 'now'),
      /\/(play|explore|why)$/.test(view) && figureBox(),
    ];
  };

  const show = (): void => {
    const { from, ...keys } = choices;
    const fromStart = engine.share(subject, { ...keys, moves: '' });
    const shared = from === 'start' ? fromStart : engine.share(subject, keys);
    // Another role can make the moves so far illegal. The choices stay, so that the way out is at hand.
    const offered = 'error' in shared ? ('error' in fromStart ? original : fromStart) : shared;
    const settings = html('div', { class: 'settings' }, ...controls(offered), moreChoices?.());
    if ('error' in shared) {
      refill(
        page,
        html(
          'div',
          { class: 'stack' },
          settings,
          html('p', { role: 'alert' }, words.say('share.refused', { reason: shared.error })),
        ),
      );
      return;
    }
    refill(
      embedding,
      html('summary', { 'data-id': 'teacher/embed' }, words.say('embed')),
      ...embedCode(context, shared.link),
    );
    refill(more, html('summary', { 'data-id': 'teacher/more' }, words.say('share.more')), embedding);
    const link = copyBox(words, 'link', words.say('link'), context.address(shared.link), 'primary');
    refill(
      page,
      html('div', { class: 'stack' }, settings, summary(context, shared), link, more),
      qrPanel(context, shared.link),
    );
  };
  show();
  return page;
}
