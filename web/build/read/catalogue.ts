// The page that shows an editor every figure, with its code, and two things that a host page can do.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE_SITE } from '../../src/read/example-site';
import { stringsUnder } from '../locales';
import { appAddress, type Figures, figureElement, withKeys } from './figures';
import type { Headless } from './headless';
import { escaped, openTag, tag } from './markup';
import { codeBox, wholePage, word } from './page';

const SCRIPT = tag('script', { src: `${EXAMPLE_SITE}embed.js` });
const SCORED_GAME = '#/queen/play?from=11-15&opponent=perfect';
const LINKED_FIGURE = '#/queen/play?from=5-7&seed=1';

export const SCORE_SCRIPT = readFileSync(join(__dirname, '../../../docs/articles/score.js'), 'utf8');

interface Entry {
  name: string;
  link: string;
  title: string;
}

/** Its Play, each tool that its Explore offers, its workshop if it has one, and each step of its Why. */
function entriesOf(game: string, language: string, catalogue: string, engine: Headless): Entry[] {
  const views = stringsUnder(catalogue, 'view.');
  const view = (name: string): Entry => ({
    name,
    link: `#/${game}/${name}?seed=1`,
    title: views[name] ?? name,
  });
  const tools = engine
    .toolsOf(`#/${game}/explore?seed=1&embed=1&lang=${language}`)
    .map(({ id, label, link }) => ({
      name: id.replace('tool/', 'explore-'),
      link: withKeys(link, 'embed=&lang='),
      title: `${views.explore}: ${label}`,
    }));
  const steps = Object.entries(stringsUnder(catalogue, `${game}.why.`))
    .flatMap(([key, title]) => {
      const [, step, letter = ''] = /^(\d+)([a-z]?)\.title$/.exec(key) ?? [];
      const part = letter && `&part=${letter.charCodeAt(0) - 'a'.charCodeAt(0) + 1}`;
      const link = `#/${game}/why?step=${step}${part}&seed=1`;
      return step
        ? [{ name: `why-${step}${letter}`, link, title: `${views.why} ${step}${letter}: ${title}` }]
        : [];
    })
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  const hasWorkshop = engine.open(`#/${game}/make?figure=1`) === undefined;
  return [
    view('play'),
    ...(tools.length > 0 ? tools : [view('explore')]),
    ...(hasWorkshop ? [view('make')] : []),
    ...steps,
  ];
}

function card(
  game: string,
  gameTitle: string,
  { name, link, title }: Entry,
  language: string,
  figures: Figures,
): string {
  const figure = figures.draw(`${game}-${name}`, link, language);
  const { file, width, height } = figure;
  const code = figureElement(
    `${game}-${name}`,
    figure,
    `${gameTitle} – ${title}.`,
    language,
    `${EXAMPLE_SITE}read/`,
  );
  const picture = openTag('img', { src: file, width, height, alt: '', loading: 'lazy' });
  const opener = tag('a', { href: appAddress(figure.link, language) }, picture + escaped(title));
  return tag('li', {}, opener + codeBox(language, 'code', `${SCRIPT}\n${code}`));
}

function examples(language: string, figures: Figures): string {
  const figure = figures.draw('text-link', LINKED_FIGURE, language);
  const href = withKeys(figure.link, 'marks=3-5');
  const link = tag('a', { href, 'data-kavics': 'board' }, word(language, 'text_link_example'));
  const game = tag('kavics-game', { id: 'queen-game', link: SCORED_GAME });
  const score = tag(
    'p',
    { role: 'status' },
    `${word(language, 'wins')}: ${tag('span', { id: 'score' }, '0')}`,
  );
  return [
    tag('h2', { id: 'text-link' }, word(language, 'text_link')),
    tag('p', {}, `${word(language, 'text_link_lead')} ${link}.`),
    figureElement('board', figure, '', language),
    codeBox(
      language,
      'code',
      [SCRIPT, link, tag('kavics-game', { id: 'board', link: figure.link })].join('\n'),
    ),
    tag('h2', { id: 'keeping-score' }, word(language, 'score')),
    tag('p', {}, word(language, 'score_lead')),
    game,
    score,
    codeBox(language, 'code', [SCRIPT, game, score, `<script>\n${SCORE_SCRIPT}</script>`].join('\n')),
    tag('script', { src: 'score.js', defer: '' }),
  ].join('\n');
}

export function cataloguePage(
  games: string[],
  language: string,
  catalogue: string,
  engine: Headless,
  figures: Figures,
): string {
  const title = word(language, 'catalogue');
  const nameOf = (game: string): string => stringsUnder(catalogue, `${game}.`).title ?? game;
  const titleOf = (game: string): string => escaped(nameOf(game));
  const places = [
    ...games.map((game) => [game, titleOf(game)]),
    ['text-link', word(language, 'text_link')],
    ['keeping-score', word(language, 'score')],
  ];
  const contents = places.map(([id, text]) => tag('li', {}, tag('a', { href: `#${id}` }, text)));
  const body = [
    tag('h1', {}, title),
    tag('p', {}, `${word(language, 'catalogue_lead')} ${word(language, 'catalogue_own')}`),
    tag('noscript', {}, tag('p', {}, `${word(language, 'catalogue_address')} ${EXAMPLE_SITE}`)),
    tag('nav', { 'aria-label': word(language, 'contents') }, tag('ul', {}, contents.join('\n'))),
    ...games.map((game) => {
      const cards = entriesOf(game, language, catalogue, engine).map((entry) =>
        card(game, nameOf(game), entry, language, figures),
      );
      return tag('h2', { id: game }, titleOf(game)) + tag('ul', { class: 'cards' }, cards.join('\n'));
    }),
    tag('section', {}, examples(language, figures)),
  ];
  return wholePage({
    name: 'figures',
    language,
    title,
    body: tag('main', {}, body.join('\n')),
  });
}
