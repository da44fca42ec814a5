// What every page in read/ has round its text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escaped, tag } from './markup';

export const source = (file: string): string =>
  readFileSync(join(__dirname, '../../../docs/articles', file), 'utf8');

const WORDS: Record<string, Record<string, string>> = JSON.parse(source('words.json'));

/** As markup. */
export function word(language: string, key: string): string {
  const text = WORDS[language]?.[key];
  if (text === undefined) throw new Error(`docs/articles/words.json has no ${key} for ${language}`);
  return escaped(text);
}

/** Code for an editor to copy. web/src/read/main.ts gives it the site's address, or fills it from its section. */
export const codeBox = (language: string, summary: string, code = ''): string =>
  tag(
    'details',
    { class: code ? 'code' : 'code of-section' },
    tag('summary', {}, word(language, summary)) +
      tag('textarea', { readonly: '', rows: 6, 'aria-label': WORDS[language]?.[summary] }, escaped(code)) +
      tag('button', { type: 'button', 'data-done': WORDS[language]?.copied }, word(language, 'copy')),
  );

export interface Page {
  /** Its files are <name>.<language>.html. The index has none, since it is in every language. */
  name?: string;
  language: string;
  /** As markup. */
  title: string;
  body: string;
}

/** embed.js is not deferred: it is small, and each figure must have its height in the first layout. */
export function wholePage({ name, language, title, body }: Page): string {
  const others = Object.keys(WORDS).filter((code) => name && code !== language);
  const links = [
    tag('a', { href: `../index.html#/?lang=${language}`, class: 'name' }, 'Kavics'),
    name ? tag('a', { href: `index.html#${language}` }, word(language, 'articles')) : '',
    ...others.map((code) =>
      tag('a', { href: `${name}.${code}.html`, lang: code, hreflang: code }, word(code, 'language')),
    ),
  ];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title} – Kavics</title>
<link rel="icon" href="../icon-192.png">
<link rel="stylesheet" href="read.css">
<noscript><style>.live { display: none }</style></noscript>
<script src="../embed.js"></script>
<script src="read.js" defer></script>
</head>
<body class="${name ?? 'index'}-page">
<header>${links.join('\n')}</header>
${body}
</body>
</html>
`;
}
