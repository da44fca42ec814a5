// Fetches the engine's modules, each with its strings, and links them. See docs/modules.md.
import type { Engine } from './engine';
import { manifest } from './manifest';
import { FIRST_MODULE, type ModuleFacts } from './module-facts';
import { once } from './once';
import type { State } from './protocol';
import { compile, load } from './resources';

/** A module's code is the resource of this prefix and its name. */
export const MODULE = 'engine/';

/** The editor and the class picture. */
const LESSON_TOOLS = 'lesson-tools';
const HOME = 'home';

let engine: Engine | undefined;
/** The modules whose strings the engine is to have, in each of the languages that it has. */
const linked = new Set([FIRST_MODULE]);
const languages = new Set<string>();
/** Modules that the engine will need soon, until the first screen is up. */
let heldBack: string[] | undefined = [];
let awaited: Promise<unknown> = Promise.resolve();

function factsOf(module: string): ModuleFacts {
  const facts = manifest.modules[module];
  if (!facts) throw new Error(`No module called ${module} is declared`);
  return facts;
}

/** A module may have no code of its own, or no strings. */
const codeOf = async (module: string) => MODULE + module in manifest.files && compile(MODULE + module);
async function stringsOf(module: string, language: string): Promise<Uint8Array> {
  const name = `text/${language}/${module}`;
  return name in manifest.files ? load(name) : new Uint8Array();
}

/** The module that an address such as #/queen/path seems to need. */
function likelyModule(link: string): string {
  const [, game = '', view = 'play'] = /^#\/([a-z]+)(?:\/([a-z]+))?/.exec(link.toLowerCase()) ?? [];
  const study = game === 'lesson' ? LESSON_TOOLS : `${game}-study`;
  const views: Record<string, string> = { play: game, path: `${game}-course`, task: `${game}-course` };
  return game ? (views[view] ?? study) : HOME;
}

/** A lesson that names its pupil has no title page to wait on, and opens at an item. */
function likelyItemModule(link: string): string | undefined {
  const keys = new URLSearchParams(/^#\/lesson\/play\?(.*)/.exec(link)?.[1]);
  if (!keys.get('name')) return undefined;
  const number = keys.get('item') || 1;
  const item = keys.get(`i${number}`) ?? `${keys.get('ready')}.${number}`;
  return /^[a-z]+\//.test(item) ? likelyModule(`#/${item}`) : manifest.readyItems?.[item];
}

/** Starts on what a link seems to need, which can then arrive while the engine does. */
export function fetchEarly(link: string, language: string): void {
  for (const likely of [likelyModule(link), likelyItemModule(link)]) {
    if (!likely || !(likely in manifest.modules)) continue;
    for (const module of [likely, ...factsOf(likely).needs])
      void Promise.allSettled([codeOf(module), stringsOf(module, language)]);
  }
}

/** The strings of every module that is linked. They stay bytes, since the engine gets them again with each module. */
async function joinStrings(language: string): Promise<Uint8Array> {
  const parts = await Promise.all([...linked].map((module) => stringsOf(module, language)));
  // Another may have been linked in the meantime.
  if (parts.length !== linked.size) return joinStrings(language);
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

export const loadCatalogue = async (language: string): Promise<string> =>
  new TextDecoder().decode(await joinStrings(language));

export async function deliverCatalogue(language: string): Promise<void> {
  const catalogue = await joinStrings(language);
  languages.add(language);
  engine?.send('deliver', `text/${language}`, catalogue);
}

export function attachModulesTo(running: Engine): void {
  engine = running;
  running.listen(({ requests }) => {
    for (const request of requests) {
      if ((request.kind !== 'ahead' && request.kind !== 'resource') || !request.name.startsWith(MODULE))
        continue;
      const module = request.name.slice(MODULE.length);
      if (request.kind === 'resource') awaited = Promise.allSettled([awaited, loadModule(module)]);
      else if (heldBack) heldBack.push(module);
      else loadQuietly([module]);
    }
  });
}

/** Resolves once the modules that the screen is waiting for have arrived or failed. */
export const awaitedModules = (): Promise<unknown> => awaited;

async function link(module: string): Promise<void> {
  const [code] = await Promise.all([
    codeOf(module),
    ...factsOf(module).needs.map(loadModule),
    ...[...languages].map((language) => stringsOf(module, language)),
  ]);
  if (code) await engine?.extend(code);
  linked.add(module);
  await Promise.all([...languages].map(deliverCatalogue));
  engine?.send('deliver', MODULE + module, 'linked');
}

/** Resolves once the module, and all that it needs, can be used. */
export const loadModule = once(link);

/** A failure shows only when the module is called for, and it is then tried again. */
function loadQuietly(modules: string[]): void {
  void Promise.allSettled(modules.map(loadModule));
}

/** The state, and of a lesson only once each of its tasks has been posed by its game, or that has failed to come. */
export async function wholeState(current: () => State): Promise<State> {
  const { lesson } = current();
  if (!lesson) return current();
  const names = lesson.tasks.flatMap((link) => engine?.send('needs', link).needs ?? []);
  const modules = names.filter((name) => name.startsWith(MODULE)).map((name) => name.slice(MODULE.length));
  await Promise.allSettled(modules.map(loadModule));
  engine?.send('update');
  return current();
}

/** Fetches what one tap may call for, now and on each later screen, so that a tile or a tab need not wait. */
export function loadAhead(running: Engine, firstLink: string): void {
  let shown: string | undefined;
  const follow = (link: string): void => {
    const game = /^#\/(\w*)/.exec(link)?.[1];
    if (game === shown) return;
    shown = game;
    // An embed whose link was refused is at home, but offers no game.
    if (!game && link.includes('embed=1')) return;
    loadQuietly(manifest.modules[game || HOME]?.next ?? []);
  };
  running.listen(({ screen }) => screen && follow(screen.link));
  // A timer, so that whoever waits for the first screen goes first.
  setTimeout(() => {
    loadQuietly(heldBack ?? []);
    heldBack = undefined;
    if (shown === undefined) follow(firstLink);
  });
}
