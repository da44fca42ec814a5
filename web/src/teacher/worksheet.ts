import type { Context } from './context';
import { alert, type Child, html, select } from './dom';
import type { Item } from './lesson/answers';
import { printedLesson } from './lesson/paper';
import { withKeys } from './links';
import { Preview } from './preview';

/** A game's levels and its written questions, as a printed lesson. */
function papersOf(context: Context, game: string, link: string, pages: string): Child[] {
  const { words, lessons } = context;
  const sheet = lessons.worksheet(link);
  if ('error' in sheet) return [alert(sheet.error)];
  const levels = lessons.lesson(sheet.lesson);
  if ('error' in levels) return [alert(levels.error)];
  const prefix = `teacher.${game}.ask${sheet.rule}`;
  const questions = words.numbered(prefix).map(
    (text, index): Item => ({
      ...{
        spec: `ask:${text}`,
        kind: 'question',
        game: '',
        hints: true,
        ticked: true,
        given: true,
        varies: false,
      },
      number: levels.items.length + index + 1,
      // For its rule, since the last level may have had another.
      link: sheet.play,
      text,
      answer: words.any(`${prefix}.${index + 1}.answer`),
    }),
  );
  const lesson = {
    ...levels,
    shownTitle: words.any(`${game}.title`),
    items: [...levels.items, ...questions],
  };
  const play = withKeys(sheet.play, { fresh: sheet.rule ? '' : 1, lang: context.language });
  return [
    pages !== 'key' && printedLesson(context, lesson, false, play),
    pages !== 'sheet' && printedLesson(context, lesson, true, play),
  ];
}

export function worksheetPage(context: Context): HTMLElement {
  const { words, engine } = context;
  const games = engine.games().map((id) => [id, words.any(`${id}.title`)]);
  const open = games.find(([id]) => id === context.link.split(/[/?]/)[1])?.[0];
  const choices = { game: open ?? games[0]?.[0] ?? '', pages: 'both' };
  const show = (): void => {
    const { game, pages } = choices;
    preview.show(...papersOf(context, game, game === open ? context.link : game, pages));
  };
  const choice = (key: keyof typeof choices, options: string[][]) =>
    select(key, words.say(`sheet.${key}`), options, choices[key], (value) => {
      choices[key] = value;
      show();
    });
  const pages = ['both', 'sheet', 'key'].map((word) => [word, words.say(`sheet.pages.${word}`)]);
  const preview = new Preview(
    context,
    words.say('sheet.title'),
    choice('game', games),
    choice('pages', pages),
  );
  show();
  return html('div', { class: 'stack' }, preview.controls, preview.desk);
}
