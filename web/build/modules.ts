// The modules that the engine and its strings are cut into. docs/modules.md explains them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_MODULE } from '../src/module-facts';

export interface Module {
  name: string;
  /** How the paths of its source files begin, under src/. A file that no module holds goes where it is used. */
  files?: string[];
  /** Functions that it holds though their file is another module's. */
  functions?: RegExp;
  /** How the keys of its strings begin. A string that no module holds is in the first. */
  strings?: string[];
  /** Modules that must be linked before it can run. Every module needs the first. */
  needs?: string[];
  /** Modules that one tap may call for, which are fetched once it is on screen. */
  next?: string[];
}

const GAMES_FOLDER = join(__dirname, '../../src/games');
export const GAMES = readdirSync(GAMES_FOLDER).sort();
/** What a game's other modules say: the part of the key after the game's name. */
const COURSE_STRINGS = ['task.', 'path.'];
const MORE_COURSE_STRINGS: Record<string, string[]> = { dobble: ['grid', 'card', 'build.', 'missing.'] };
const STUDY_STRINGS = ['why.', 'tool'];
const MORE_STUDY_STRINGS: Record<string, string[]> = {
  queen: ['make.', 'sieve.', 'map.', 'values.', 'table.'],
  dobble: [
    'make.',
    'problem.',
    'topic',
    'formula.',
    'matrix',
    'strip',
    'legend',
    'random_pair',
    'clear',
    'one_card',
    'one_symbol',
    'crossed',
    'joined',
    'modulo',
    'field',
  ],
};

/** The queen's kinds of task that the first part of her path does without. */
const QUEEN_ADVANCED: Module = {
  name: 'queen-advanced',
  files: ['games/queen/course/backwards', 'games/queen/course/pair_task.'],
  functions: /QueenBoard>::make<.*make_prove_task/,
  strings: ['queen.task.rock.', 'queen.task.piece.', 'queen.pad'],
  needs: ['queen-course', 'proofs'],
};

/** Their Play is large, and a level needs none of it. What the two share is in `<game>-base`. */
const GAMES_WITH_BASE = ['dobble', 'queen'];

const isDuel = (game: string): boolean =>
  readFileSync(join(GAMES_FOLDER, game, 'view/game.cpp'), 'utf8').includes('#include "duel/');

/** `View::module` asks for these by name. */
function modulesOf(game: string): Module[] {
  const [course, study] = [`${game}-course`, `${game}-study`];
  const base = GAMES_WITH_BASE.includes(game) ? `${game}-base` : game;
  const keys = (starts: string[]) => starts.map((start) => `${game}.${start}`);
  const frame = isDuel(game) ? ['duels'] : ['games'];
  const isQueen = game === 'queen';
  const whole = isQueen ? ['duel-play'] : isDuel(game) ? ['numbers'] : ['games'];
  const tasks = isQueen ? 'duel-tasks' : isDuel(game) ? 'proofs' : 'task-parts';
  const play = { name: game, files: [`games/${game}/view/game.`], next: [course, study, 'home'] };
  const plays = (): Module[] =>
    base === game
      ? [{ ...play, strings: keys(['']), needs: whole }]
      : [
          { name: base, strings: keys(['']), needs: frame },
          { ...play, needs: [base, ...whole] },
        ];
  const later = isQueen ? [QUEEN_ADVANCED] : [];
  return [
    ...plays(),
    {
      name: course,
      files: [`games/${game}/course/`],
      strings: keys([...COURSE_STRINGS, ...(MORE_COURSE_STRINGS[game] ?? [])]),
      needs: [base, tasks],
    },
    ...later,
    {
      name: study,
      files: ['explore', 'why', 'maker'].map((name) => `games/${game}/view/${name}`),
      strings: keys([...STUDY_STRINGS, ...(MORE_STUDY_STRINGS[game] ?? [])]),
      needs: [game, course, ...later.map(({ name }) => name), 'study'],
    },
  ];
}

/** Each comes after those that it needs. One without files holds what the modules that need it share. */
export const MODULES: Module[] = [
  {
    name: FIRST_MODULE,
    files: ['platform/', 'app/'],
    // The Hint button says `why.show` when its next step gives the answer away.
    strings: [
      'why.show',
      'questions.title',
      ...GAMES.flatMap((game) => [`${game}.title`, `${game}.tagline`]),
    ],
  },
  { name: 'shared' },
  { name: 'games', needs: ['shared'] },
  { name: 'duels', needs: ['shared'] },
  { name: 'duel-play', needs: ['duels', 'games'] },
  { name: 'numbers', needs: ['duel-play'] },
  { name: 'store', files: ['app/stored.'], functions: /::Bridge::store\(/, needs: ['shared'] },
  {
    name: 'home',
    files: ['app/home/'],
    functions: /::draw_tile\(/,
    strings: ['home.', 'today.title', 'today.week', 'today.day'],
    needs: ['games'],
    next: GAMES.map((game) => `${game}-course`),
  },
  { name: 'course', files: ['course/'], strings: ['task.'], needs: ['shared'] },
  { name: 'duel-tasks', files: ['duel/tasks/'], needs: ['course', 'duels'] },
  { name: 'proofs', files: ['duel/tasks/pro'], strings: ['task.prove.'], needs: ['duel-tasks'] },
  { name: 'task-parts', needs: ['course', 'games'] },
  {
    name: 'study',
    files: [
      'ui/explorer',
      'duel/duel_explorer.',
      'duel/guess',
      'maths/formula',
      'course/why',
      'course/puzzle.',
      'course/prediction.',
    ],
    strings: ['why.', 'explore.', 'guess.'],
    needs: ['task-parts'],
  },
  ...GAMES.flatMap(modulesOf),
  { name: 'questions', files: ['app/questions.'], strings: ['questions.'], needs: ['study'] },
  // It asks for each item's module by itself.
  { name: 'lesson', files: ['app/lesson/'], strings: ['lesson.'], needs: ['course'], next: ['home'] },
  {
    name: 'lesson-tools',
    files: ['app/lesson/draft.', 'app/lesson/class_picture.'],
    strings: ['lesson.class', 'lesson.edit'],
    needs: ['lesson', ...GAMES.map((game) => `${game}-study`)],
  },
  // Alone, it can only hand in the open lesson, since it reaches a game only through that game's register.
  {
    name: 'hand-in',
    files: ['app/teacher.', 'app/lesson/answers.', 'app/lesson/hand_in.'],
    functions: /::Bridge::teach\(/,
    strings: ['teacher.', 'lesson.too_long', 'app.not_played'],
    needs: ['lesson', 'store'],
  },
  {
    name: 'teacher',
    files: ['app/poster.', 'app/lesson/printed.'],
    functions: /::(write_verdict|\w*on_paper|Bridge::\w+_poster)\(/,
    strings: ['paper.', ...GAMES.map((game) => `teacher.${game}.`)],
    // It may be given a link to any screen.
    needs: ['hand-in', 'lesson-tools'],
  },
];

/** Files that list what later modules offer, and call none of it until that module has been linked. */
export const REGISTERS =
  /^(platform\/bridge|app\/(games|modules)|games\/\w+\/view\/game|games\/queen\/course\/course)\.cpp$/;

/** The module that declares the longest beginning of a file's path or a string's key. */
export function holderOf(kind: 'files' | 'strings', name: string): string | undefined {
  const claims = MODULES.flatMap((module) =>
    (module[kind] ?? []).filter((start) => name.startsWith(start)).map(({ length }) => ({ module, length })),
  );
  return claims.sort((one, other) => other.length - one.length)[0]?.module.name;
}

/** For each module, all that is linked whenever it is, in the order of MODULES. It is the last itself. */
export const LINKED_WITH = new Map<string, string[]>();
for (const { name, needs = [] } of MODULES) {
  const unknown = needs.find((need) => !LINKED_WITH.has(need));
  if (unknown) throw new Error(`The module ${name} needs ${unknown}, which is not declared before it`);
  const all = [FIRST_MODULE, ...needs.flatMap((need) => LINKED_WITH.get(need) ?? []), name];
  LINKED_WITH.set(
    name,
    MODULES.map((module) => module.name).filter((each) => all.includes(each)),
  );
}

/** Where code that these modules use belongs: in the last module that is linked with every one of them. */
export function homeOf(users: string[]): string {
  const common = MODULES.filter(({ name }) => users.every((user) => LINKED_WITH.get(user)?.includes(name)));
  return common.pop()?.name ?? FIRST_MODULE;
}
