import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(__dirname, '../../src/text/locales');

/** Each language's files as one catalogue, without comments. English comes first, as the fallback. */
export function readCatalogues(): Map<string, string> {
  const languages = new Set(['en', ...readdirSync(folder).sort()]);
  return new Map(
    [...languages].map((language) => {
      const lines = readdirSync(join(folder, language))
        .sort()
        .flatMap((file) => readFileSync(join(folder, language, file), 'utf8').split('\n'))
        .filter((line) => line !== '' && !line.startsWith('#'));
      return [language, lines.join('\n')];
    }),
  );
}

/** A game's tile on the home screen. */
const TILE_STRING = /^\w+\.(title|tagline) =/;

/** Without the strings of the teacher's tools, or of any game but the queen. */
export function forFirstScreen(catalogue: string): string {
  const later = new Set([...readdirSync(join(folder, '../../games')), 'teacher']);
  later.delete('queen');
  return catalogue
    .split('\n')
    .filter((line) => TILE_STRING.test(line) || !later.has(line.slice(0, line.indexOf('.'))))
    .join('\n');
}

/** The strings whose keys start with `prefix`, by the rest of their key. */
export function stringsUnder(catalogue: string, prefix: string): Record<string, string> {
  const lines = catalogue.split('\n').filter((line) => line.startsWith(prefix));
  return Object.fromEntries(
    lines.map((line) => {
      const equals = line.indexOf('=');
      return [line.slice(prefix.length, equals).trim(), line.slice(equals + 1).trim()];
    }),
  );
}
