import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_MODULE } from '../src/module-facts';
import { holderOf } from './modules';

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

/** The lines of a catalogue that each module holds. */
export function byModule(catalogue: string): Map<string, string> {
  const parts = new Map<string, string>();
  for (const line of catalogue.split('\n')) {
    const module = holderOf('strings', line) ?? FIRST_MODULE;
    parts.set(module, `${parts.get(module) ?? ''}${line}\n`);
  }
  return parts;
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
