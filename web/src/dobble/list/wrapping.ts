// What programs put around a list: Excel's sep= line, Anki's headers and HTML, and a chat's Markdown.
import { isSeparator, type Separator } from './separators';

const ANKI_HEADER = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n/gim;
const FENCE_OR_RULE = /^ *(```.*|[-=_*|: ]*[-=_*]{3}[-=_*|: ]*)$/gm;
const SEPARATORS: Record<string, string> = {
  '\t': 'tab',
  ';': 'semicolon',
  ',': 'comma',
  '|': 'bar',
  pipe: 'bar',
};
const ENTITIES: Record<string, string> = { nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export interface Unwrapped {
  text: string;
  separator?: Separator;
  /** The columns, from 0, that hold a flashcard's type, deck or tags. */
  metadata: number[];
  isHtml: boolean;
  /** Each line is known to be one flashcard. */
  isTable: boolean;
}

export function unwrapped(whole: string): Unwrapped {
  const headers = new Map<string, string>();
  const text = `${whole}\n`
    .replace(/^\s*sep=(.)[,;\t]*\n/i, '#separator:$1\n')
    .replace(ANKI_HEADER, (_, key, value) => {
      // A spreadsheet pads these lines with empty cells.
      headers.set(key.toLowerCase(), value.toLowerCase().replace(/(.)[,;\s]+$/, '$1'));
      return '';
    })
    .replace(FENCE_OR_RULE, '');
  const named = headers.get('separator') ?? '';
  const separator = SEPARATORS[named] ?? named.trim();
  return {
    text,
    separator: isSeparator(separator) ? separator : undefined,
    metadata: [...headers].flatMap(([key, value]) => (key.endsWith(' column') ? [Number(value) - 1] : [])),
    isHtml: headers.get('html')?.trim() === 'true',
    isTable: whole.search(ANKI_HEADER) >= 0,
  };
}

export const hasTags = (text: string): boolean =>
  /<\/(b|i|u|em|strong|div|span|font)>|<br ?\/?>|&nbsp;/i.test(text);

/** The text that a flashcard shows. */
export function withoutTags(html: string): string {
  return html
    .replace(/<\/?(br|div|p|li)\b[^<>\n]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>\n]*>|\[sound:[^\]]*\]/gi, '')
    .replace(/\{\{c\d+::(.*?)(::.*?)?\}\}/g, '$1')
    .replace(/&(?:#(x?[\da-f]{1,5})|(\w+));/gi, (entity, code, name) =>
      Number(`0${code}`) > 0 ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? entity),
    );
}
