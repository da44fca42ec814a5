// The guide's one source is teacher.txt. With WRITE_GUIDE=1 this test writes docs/ from it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalogues } from '../../web/build/locales';
import { Words } from '../../web/src/teacher/words';
import { expect, test } from './support/fixtures';
import { ROOT } from './support/server';

test('docs/ holds the same guide as the app, in every language', () => {
  const languages = [...readCatalogues().keys()];
  for (const language of languages) {
    const words = new Words(readFileSync(join(ROOT, 'src/text/locales', language, 'teacher.txt'), 'utf8'));
    const sections = words.guide().flatMap(({ title, paragraphs }) => [`## ${title}`, ...paragraphs]);
    const source = `<!-- Made from src/text/locales/${language}/teacher.txt; see classroom.md. -->`;
    const guide = `${[source, `# ${words.say('guide')}`, ...sections].join('\n\n')}\n`;
    const file = join(ROOT, 'docs', language === languages[0] ? 'teachers.md' : `teachers.${language}.md`);
    if (process.env.WRITE_GUIDE) writeFileSync(file, guide);
    expect(sections.length).toBeGreaterThan(10);
    expect(readFileSync(file, 'utf8')).toBe(guide);
  }
});
