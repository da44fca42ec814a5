// The site's folder read/: the articles, their posters, and the catalogue of figures.
import { GAMES } from '../modules';
import { type Article, buildArticle } from './article';
import { cataloguePage, SCORE_SCRIPT } from './catalogue';
import { Figures } from './figures';
import type { Headless } from './headless';
import { tag } from './markup';
import { mathsFont } from './maths-font';
import { wholePage, word } from './page';

const ARTICLES = ['games', 'trick', 'dobble'];
const FIRST_LANGUAGE = 'en';

type Files = Record<string, Buffer>;

export interface Reading {
  /** The articles, which are part of the offline copy. */
  forReaders: Files;
  forEditors: Files;
  /** The article that has each game's section. */
  articleOf: Record<string, string>;
}

function indexSection(language: string, articles: Article[]): string {
  const item = (href: string, title: string, lead: string) =>
    tag('li', {}, tag('a', { href }, title) + tag('p', {}, lead));
  const items = [
    ...articles.map(({ title, lead }, index) => item(`${ARTICLES[index]}.${language}.html`, title, lead)),
    item(`figures.${language}.html`, word(language, 'catalogue'), word(language, 'catalogue_lead')),
  ];
  const heading = tag('h2', {}, `${word(language, 'articles')} · ${word(language, 'language')}`);
  return tag(
    'section',
    { id: language, lang: language },
    heading + tag('ul', { class: 'index' }, items.join('\n')),
  );
}

/** The address of the example page of earlier releases. */
const PORTAL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=read/figures.en.html">
<title>Kavics</title>
<a href="read/figures.en.html">${word(FIRST_LANGUAGE, 'catalogue')}</a>
`;

const inFolder = (files: Iterable<[string, string]>): Files =>
  Object.fromEntries([...files].map(([file, text]) => [`read/${file}`, Buffer.from(text)]));

/** `assets` are the pages' style sheet and script, by file. */
export async function buildReading(
  engine: Headless,
  catalogues: Map<string, string>,
  assets: Record<string, string>,
): Promise<Reading> {
  const figures = new Figures(engine, 'posters');
  const pages = new Map(Object.entries(assets));
  const articleOf: Record<string, string> = {};
  const index = [...catalogues.keys()].map((language) => {
    const articles = ARTICLES.map((name) => {
      const article = buildArticle(name, language, figures);
      pages.set(`${name}.${language}.html`, article.page);
      for (const id of article.sections) if (GAMES.includes(id)) articleOf[id] = name;
      return article;
    });
    return indexSection(language, articles);
  });
  const title = word(FIRST_LANGUAGE, 'articles');
  const body = tag('main', {}, tag('h1', {}, title) + index.join('\n'));
  pages.set('index.html', wholePage({ language: FIRST_LANGUAGE, title, body }));
  const forReaders = inFolder([...pages, ...figures.files()]);
  forReaders['read/maths.woff2'] = await mathsFont([...pages.values()].join(''));

  // In the order of the articles, and then any that they do not tell of.
  const games = [...new Set([...Object.keys(articleOf), ...GAMES])];
  const more = new Figures(engine, 'catalogue');
  const catalogue = [...catalogues].map(([language, strings]): [string, string] => [
    `figures.${language}.html`,
    cataloguePage(games, language, strings, engine, more),
  ]);
  const forEditors = inFolder([...catalogue, ...more.files(), ['score.js', SCORE_SCRIPT]]);
  return { forReaders, forEditors: { ...forEditors, 'portal.html': Buffer.from(PORTAL) }, articleOf };
}
