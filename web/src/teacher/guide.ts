import type { Context } from './context';
import { html } from './dom';

/** The guide's strings are Markdown with **bold** and `code` only, so that docs/ can use them as they are. */
export function paragraph(text: string): HTMLElement {
  const pieces = text.split(/(\*\*.+?\*\*|`.+?`)/).map((piece) => {
    if (piece.startsWith('**')) return html('strong', {}, piece.slice(2, -2));
    return piece.startsWith('`') ? html('code', {}, piece.slice(1, -1)) : piece;
  });
  return html('p', {}, ...pieces);
}

export function guidePage({ words }: Context): HTMLElement {
  const sections = words
    .guide()
    .map(({ title, paragraphs }) =>
      html('section', { class: 'card' }, html('h2', {}, title), ...paragraphs.map(paragraph)),
    );
  return html('div', { class: 'guide' }, ...sections);
}
