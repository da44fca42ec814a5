// The modules that the engine and its strings are cut into. docs/modules.md explains them.
import { readdirSync } from 'node:fs';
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

const GAMES = readdirSync(join(__dirname, '../../src/games')).sort();
/** Its Play comes with the first download. */
const FIRST_GAME = 'queen';
/** What a game's Explore, Why, tasks and path say: the part of the key after the game's name. */
const COURSE_STRINGS = ['why.', 'tool', 'task.', 'path.'];
const MORE_COURSE_STRINGS: Record<string, string[]> = { queen: ['sieve.', 'map.', 'values.', 'table.'] };

const playOf = (game: string) => ({ files: [`games/${game}/view/game.`], strings: [`${game}.`] });

/** src/app/modules.cpp asks for these two by name. */
function modulesOf(game: string): Module[] {
  const course = `${game}-course`;
  return [
    { name: game, next: [course], ...(game === FIRST_GAME ? {} : { ...playOf(game), needs: ['shared'] }) },
    {
      name: course,
      files: ['course/', 'view/explore', 'view/why'].map((path) => `games/${game}/${path}`),
      strings: [...COURSE_STRINGS, ...(MORE_COURSE_STRINGS[game] ?? [])].map((key) => `${game}.${key}`),
      needs: [game, 'course'],
    },
  ];
}

/** Each comes after those that it needs. */
export const MODULES: Module[] = [
  {
    name: FIRST_MODULE,
    files: ['platform/', 'app/', ...playOf(FIRST_GAME).files],
    functions: /::draw_tile\(/,
    strings: GAMES.flatMap((game) => [`${game}.title`, `${game}.tagline`]),
    next: GAMES,
  },
  // Holds whatever several later modules use and the first does not.
  { name: 'shared' },
  {
    name: 'course',
    files: ['course/', 'ui/explorer.', 'ui/why.'],
    strings: ['course.', 'task.', 'path.', 'lesson.'],
    needs: ['shared'],
  },
  ...GAMES.flatMap(modulesOf),
  {
    name: 'teacher',
    files: ['app/teacher.', ...GAMES.map((game) => `games/${game}/view/worksheet.`)],
    functions: /::(Bridge::teach|write_verdict)\(/,
    strings: ['teacher.'],
    // It may be given a link to any screen.
    needs: GAMES.map((game) => `${game}-course`),
  },
];

/** Files that list what later modules offer, and call none of it until that module has been linked. */
export const REGISTERS = /^(platform\/bridge|app\/games|games\/\w+\/view\/game)\.cpp$/;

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
