// What the element reads from a link, and adds to it.

/** The element's words in each language, and each game's title as title.<game>. The site build fills them in. */
declare const STRINGS: Record<string, Record<string, string>>;

export const APP = new URL('index.html', (document.currentScript as HTMLScriptElement).src).href;

export const fragmentOf = (link: string): string =>
  link.includes('#') ? link.slice(link.indexOf('#')) : `#${link}`;

export const keyOf = (link: string, key: string): string | undefined =>
  new RegExp(`[?&]${key}=(\\w*)`, 'i').exec(fragmentOf(link))?.[1];

export const isExplore = (link: string): boolean => /^#\/?\w+\/explore\b/i.test(fragmentOf(link));

const known = (tag = ''): string | undefined =>
  Object.keys(STRINGS).find((code) => code === tag.split('-')[0]?.toLowerCase());

/** Of the text round the element, if Kavics has it. */
const pageLanguage = (element: Element): string | undefined =>
  known(element.closest('[lang]')?.getAttribute('lang') ?? '');

export function embedded(link: string, element: Element): string {
  const fragment = fragmentOf(link);
  const language = keyOf(link, 'lang') === undefined && pageLanguage(element);
  return `${fragment}${fragment.includes('?') ? '&' : '?'}embed=1${language ? `&lang=${language}` : ''}`;
}

export function wordsFor(link: string, element: Element): Record<string, string> {
  const language = known(keyOf(link, 'lang')) ?? pageLanguage(element) ?? known(navigator.language) ?? 'en';
  const words = STRINGS[language] ?? {};
  const game = words[`title.${/^#\/?([a-z]+)/i.exec(fragmentOf(link))?.[1]?.toLowerCase()}`];
  return { ...words, title: game ? `${game} – Kavics` : 'Kavics' };
}

/** With a modifier key, a click on a link is the browser's. */
export const isPlainClick = ({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean =>
  !(ctrlKey || metaKey || shiftKey || altKey);
