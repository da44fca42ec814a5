// An article, from Markdown to a page. docs/articles.md says how figures and their links are written.
import { tex } from '@mdit/plugin-tex';
import MarkdownIt, { type Token } from 'markdown-it';
import temml from 'temml';
import { appAddress, type Figure, type Figures, figureElement, withKeys } from './figures';
import { escaped, tag } from './markup';
import { codeBox, source, wholePage, word } from './page';

const LINKS: Record<string, string> = JSON.parse(source('figures.json'));
const HEADING_ID = / \{#([a-z]+)\}$/;

const markdown = new MarkdownIt().use(tex, {
  render: (formula: string, displayMode: boolean) =>
    temml.renderToString(formula, { displayMode, throwOnError: true }),
});

// A sum such as 5 + 8, or a square such as (3, 5), is not broken at the end of a line.
markdown.renderer.rules.text = (tokens, index) =>
  escaped(tokens[index]?.content ?? '')
    .replace(/\d \+ (?=\d)|\(\d+, /g, (part) => part.replaceAll(' ', '\u00a0'))
    .replaceAll('{{', '<span class="live">')
    .replaceAll('}}', '</span>');

export interface Article {
  /** These two are markup. */
  title: string;
  lead: string;
  /** The ids of its headings. */
  sections: string[];
  page: string;
}

const inline = (token: Token | undefined): string =>
  markdown.renderer.renderInline(token?.children ?? [], markdown.options, {});

/** Makes the token stand for this markup. */
function replace(token: Token | undefined, content: string): void {
  if (token) Object.assign(token, { type: 'html_block', content });
}

/** Turns each paragraph that is one picture, ![Caption](#name), into that figure. */
function placeFigures(
  tokens: Token[],
  draw: (name: string) => Figure,
  language: string,
): Map<string, Figure> {
  const placed = new Map<string, Figure>();
  for (const [index, token] of tokens.entries()) {
    const image = token.children?.[0];
    if (image?.type !== 'image') continue;
    const name = image.attrGet('src')?.slice(1) ?? '';
    const figure = draw(name);
    placed.set(name, figure);
    replace(tokens[index - 1], '<figure>');
    const subject = image.content.replace(/\{\{.*?\}\}|\$/g, '');
    replace(token, figureElement(`figure-${name}`, figure, subject, language));
    replace(tokens[index + 1], `${tag('figcaption', {}, inline(image))}</figure>\n`);
  }
  return placed;
}

/** [words](#name?key=value) sets that figure: to its own link, with these keys changed.
 * [words](#/game/view) leaves for that screen. */
function pointLinks(tokens: Token[], placed: Map<string, Figure>, language: string): void {
  const names = [...placed.keys()];
  let passed = 0;
  for (const link of tokens.flatMap((token) => token.children ?? [])) {
    if (link.type === 'image') passed++;
    const href = link.attrGet('href') ?? '';
    if (href.startsWith('#/')) link.attrSet('href', appAddress(href, language));
    const [, name, changes = ''] = /^#([\w-]+)(?:\?(.*))?$/.exec(href) ?? [];
    if (name === undefined) continue;
    const figure = placed.get(name);
    // One that is further off would scroll the sentence out of sight.
    if (!figure || (name !== names[passed - 1] && name !== names[passed]))
      throw new Error(`A link names the figure ${name}, which is not the one before it or after it`);
    // How one step's figure was set means nothing to another step.
    const afresh = /(^|&)(step|part)=/.test(changes) ? 'set=&' : '';
    link.attrSet('href', appAddress(withKeys(figure.link, afresh + changes), language));
    link.attrSet('data-kavics', `figure-${name}`);
  }
}

/** Gives each heading the id that follows it as {#id}. Returns their texts, by id. */
function nameHeadings(tokens: Token[]): Map<string, { text: string; level: string }> {
  const headings = new Map();
  for (const [index, token] of tokens.entries()) {
    const last = tokens[index + 1]?.children?.at(-1);
    const id = token.type === 'heading_open' && last && HEADING_ID.exec(last.content)?.[1];
    if (!id) continue;
    last.content = last.content.replace(HEADING_ID, '');
    token.attrSet('id', id);
    headings.set(id, { text: inline(tokens[index + 1]), level: token.tag });
  }
  return headings;
}

export function buildArticle(name: string, language: string, figures: Figures): Article {
  const tokens = markdown.parse(source(`${name}.${language}.md`), {});
  const draw = (figure: string): Figure => {
    const link = LINKS[figure];
    if (!link) throw new Error(`docs/articles/figures.json has no figure called ${figure}`);
    return figures.draw(figure, link, language);
  };
  const placed = placeFigures(tokens, draw, language);
  pointLinks(tokens, placed, language);
  const headings = nameHeadings(tokens);
  // A heading is three tokens, and so is the paragraph after it.
  const [title, lead] = [inline(tokens[1]), inline(tokens[4])];

  const [opening, ...sections] = markdown.renderer.render(tokens, markdown.options, {}).split(/(?=<h2)/);
  const contents = [...headings]
    .filter(([, { level }]) => level === 'h2')
    .map(([id, { text }]) => tag('li', {}, tag('a', { href: `#${escaped(id)}` }, text)));
  const text = [
    opening,
    tag('nav', { 'aria-label': word(language, 'contents') }, tag('ul', {}, contents.join('\n'))),
    ...sections.map((section) =>
      tag('section', {}, section + (section.includes('<figure>') ? codeBox(language, 'section_code') : '')),
    ),
    tag('p', { class: 'authorship' }, word(language, 'authorship')),
  ];
  const page = wholePage({
    name,
    language,
    title,
    body: tag('main', {}, tag('article', {}, text.join('\n'))),
  });
  return { title, lead, sections: [...headings.keys()], page };
}
