import type { Engine } from './engine';
import { loadCatalogue, loadModule } from './modules';
import { part } from './parts';
import type { Question } from './protocol';
import { load } from './resources';
import type { Opening } from './teacher/context';

/** Loads the teacher's tools and opens them over the game. */
export async function openTeacher(engine: Engine, opening: Opening): Promise<void> {
  const language = document.documentElement.lang;
  const link = engine.send('state').state?.link ?? '#/';
  const strings = loadModule('teacher').then(() => loadCatalogue(language));
  const loaded = await Promise.all([part('teacher'), strings, load('font/regular')]).catch(() => undefined);
  if (!loaded) {
    engine.send('warn', 'app.no_teacher');
    return;
  }
  const [tools, catalogue, font] = loaded;
  const ask = (question: Question, subject: string) => engine.send('teach', question, subject).answer;
  tools.open(opening, { ask, link, language, catalogue, font });
}
