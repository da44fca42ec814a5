// A figure in a page: its element, with a poster inside that shows until the engine runs.
import type { Headless } from './headless';
import { openTag, tag } from './markup';
import { type Poster, posterFile, posterOf } from './svg';

/** `changes` is like a link's query. Its keys replace the link's, and one without a value is dropped. */
export function withKeys(link: string, changes: string): string {
  const [path, query = ''] = link.split('?');
  const pairs = `${query}&${changes}`.split('&').map((pair) => [pair.split('=')[0], pair] as const);
  return `${path}?${[...new Map(pairs).values()].filter((pair) => /^\w+=./.test(pair)).join('&')}`;
}

export interface Figure {
  /** With `figure=1` and its height, so that the page can keep the room for it. */
  link: string;
  /** Its poster's address from read/. */
  file: string;
  width: number;
  height: number;
  /** How things stand in its poster, in words. */
  status: string;
}

export class Figures {
  /** By name, and then by language. */
  private readonly drawn = new Map<string, Map<string, Poster>>();

  /** `folder` is for the posters, under read/. */
  constructor(
    private readonly engine: Headless,
    private readonly folder: string,
  ) {}

  draw(name: string, link: string, language: string): Figure {
    const figure = withKeys(link, 'figure=1');
    const { height: asked, sketch, picture, nodes } = this.engine.draw(withKeys(figure, `lang=${language}`));
    const poster = posterOf(sketch, picture, nodes);
    this.drawn.set(name, (this.drawn.get(name) ?? new Map()).set(language, poster));
    const { width, height } = poster;
    return {
      link: withKeys(figure, `height=${asked}`),
      file: `${this.folder}/${name}.svg#${language}`,
      width,
      height,
      status: nodes.flatMap(({ role, label }) => (role === 'status' ? [label] : [])).join(' '),
    };
  }

  /** Of all that have been drawn, by place under read/. */
  files(): [string, string][] {
    return [...this.drawn].map(([name, posters]) => [`${this.folder}/${name}.svg`, posterFile(posters)]);
  }
}

/** The address of a screen, from a page in read/. */
export const appAddress = (link: string, language: string): string =>
  `../index.html${withKeys(link, `lang=${language}`)}`;

/** Without JavaScript, and on paper, it is only the picture. `base` is the address of read/. */
export function figureElement(
  id: string,
  figure: Figure,
  subject: string,
  language: string,
  base = '',
): string {
  const { link, file, width, height, status } = figure;
  const alt = `${subject} ${status}`.replace(/\s+/g, ' ').trim();
  const style = base ? 'max-width:100%;height:auto' : undefined;
  const image = openTag('img', { src: base + file, width, height, alt, style });
  const href = base ? new URL(appAddress(link, language), base).href : appAddress(link, language);
  return tag('kavics-game', { id, link }, tag('a', { slot: 'poster', href }, image));
}
