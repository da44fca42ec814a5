import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(__dirname, '../..');

/** The licences of Kavics, of the compiled libraries in `folder`, and of the npm packages that are shipped. */
export function licences(folder: string, packages: Iterable<string>): string {
  const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
  const sections = [read(root, 'LICENSE'), read(root, 'docs/credits.md')];
  for (const file of readdirSync(folder).sort()) sections.push(`${file}\n\n${read(folder, file)}`);
  for (const name of [...new Set(packages)].sort()) {
    const home = join(root, 'web/node_modules', name);
    const files = readdirSync(home).filter((file) => /^licen[cs]e/i.test(file));
    sections.push([name, ...files.map((file) => read(home, file))].join('\n\n'));
  }
  return sections.join(`\n${'-'.repeat(78)}\n`);
}
