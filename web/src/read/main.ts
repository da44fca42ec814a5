// read.js: the code that an editor copies from an article or the catalogue. The pages can be read without it.
import { EXAMPLE_SITE } from './example-site';

const SITE = new URL('..', location.href).href;

/** What a copy needs of read.css, which the other site does not have. */
const STYLES = {
  figure: 'margin:1em 0',
  figcaption: 'margin-top:.5em;font-size:.875em;font-style:italic',
  img: 'max-width:100%;height:auto',
  table: 'margin:1em 0;border-collapse:collapse',
  'th, td': 'padding:.4em .7em;border-bottom:1px solid #8886;text-align:left',
};

/** As it can stand in another site's page. */
function codeOf(section: Element): string {
  // In a document of its own, no figure comes alive and no picture is fetched.
  const copy = document.implementation.createHTMLDocument().importNode(section, true);
  copy.setAttribute('lang', document.documentElement.lang);
  copy.querySelector('details')?.remove();
  for (const game of copy.querySelectorAll('kavics-game')) game.removeAttribute('style');
  for (const [selector, style] of Object.entries(STYLES)) {
    for (const element of copy.querySelectorAll(selector)) element.setAttribute('style', style);
  }
  for (const name of ['href', 'src']) {
    for (const element of copy.querySelectorAll(`[${name}]`))
      element.setAttribute(name, new URL(element.getAttribute(name) ?? '', location.href).href);
  }
  const credit = document.querySelector('.authorship');
  if (credit) copy.append(credit.cloneNode(true));
  return `<script src="${SITE}embed.js"></script>\n${copy.outerHTML}`;
}

for (const box of document.querySelectorAll('details.code')) {
  const field = box.querySelector('textarea') as HTMLTextAreaElement;
  const button = box.querySelector('button') as HTMLButtonElement;
  const label = button.textContent;
  field.defaultValue = field.defaultValue.replaceAll(EXAMPLE_SITE, SITE);
  box.addEventListener('toggle', () => {
    field.value ||= codeOf(box.parentElement as Element);
    button.textContent = label;
  });
  button.addEventListener('click', () => {
    // Where the clipboard is refused, the code is at least selected.
    field.select();
    navigator.clipboard?.writeText(field.value).then(
      () => (button.textContent = button.dataset.done ?? ''),
      () => undefined,
    );
  });
}
document.documentElement.classList.add('scripted');
