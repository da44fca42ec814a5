import type { Engine } from './engine';
import { loadAllGames } from './games';
import { part } from './parts';
import type { Question } from './protocol';
import { load } from './resources';
import type { Opening } from './teacher/context';

/** Loads the teacher's tools and opens them over the game. */
export async function openTeacher(engine: Engine, opening: Opening): Promise<void> {
  const language = document.documentElement.lang;
  const link = engine.send('state').state?.link ?? '#/';
  // The tools may ask the engine about any game.
  const [hasGames, loaded] = await Promise.all([
    loadAllGames(),
    Promise.all([part('teacher'), load(`text/${language}`), load('font/regular')]).catch(() => undefined),
  ]);
  if (!hasGames || !loaded) {
    engine.send('warn', 'app.no_teacher');
    return;
  }
  const [tools, catalogue, font] = loaded;
  const ask = (question: Question, subject: string) => engine.send('teach', question, subject).answer;
  tools.open(opening, { ask, link, language, catalogue, font });
}
