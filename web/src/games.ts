// The code and the strings of every game but the queen, which load on demand.
// See web/build/split-engine.ts.
import type { Engine } from './engine';
import { manifest } from './manifest';
import { compile, load } from './resources';

/** A game's code is the resource of this prefix and its id. */
export const GAME_CODE = 'engine/';

let engine: Engine | undefined;
let wantsAllStrings = false;
const compiling = new Map<string, Promise<WebAssembly.Module>>();
const linking = new Map<string, Promise<void>>();
/** The languages of which the engine has only the first screen's strings. */
const partialLanguages = new Set<string>();

function fetchCode(name: string): Promise<WebAssembly.Module> {
  wantsAllStrings = true;
  let code = compiling.get(name);
  if (!code) {
    code = compile(name);
    compiling.set(name, code);
    code.catch(() => compiling.delete(name));
  }
  return code;
}

/** Starts the download for the game that a link seems to name, which need not wait for the engine. */
export function fetchEarly(link: string): void {
  const name = GAME_CODE + /^#\/([a-z]+)/i.exec(link)?.[1]?.toLowerCase();
  if (name in manifest.files) void fetchCode(name);
}

/** Only the strings of the home screen and the queen, until another game has been asked for. */
export async function loadCatalogue(language: string): Promise<Uint8Array> {
  if (!wantsAllStrings) {
    const first = await load(`first-text/${language}`);
    // One may have been asked for in the meantime.
    if (!wantsAllStrings) {
      partialLanguages.add(language);
      return first;
    }
  }
  return load(`text/${language}`);
}

export function attachGamesTo(running: Engine): void {
  engine = running;
}

async function completeLanguage(language: string): Promise<void> {
  const catalogue = await load(`text/${language}`);
  if (partialLanguages.delete(language)) engine?.send('deliver', `text/${language}`, catalogue);
}

async function link(name: string): Promise<void> {
  if (name in manifest.files) {
    const [code] = await Promise.all([fetchCode(name), ...[...partialLanguages].map(completeLanguage)]);
    await engine?.extend(code);
  }
  engine?.send('deliver', name, 'linked');
}

/** Resolves to whether the game can be opened now. A failure is tried again by the next call. */
export function loadGame(name: string): Promise<boolean> {
  const linked = linking.get(name) ?? link(name);
  linking.set(name, linked);
  return linked.then(
    () => true,
    () => {
      linking.delete(name);
      return false;
    },
  );
}

export async function loadAllGames(): Promise<boolean> {
  const names = Object.keys(manifest.files).filter((name) => name.startsWith(GAME_CODE));
  return (await Promise.all(names.map(loadGame))).every(Boolean);
}

/** On the home screen any game may be next, and a tile should not have to wait. */
export function loadGamesAtHome(running: Engine): void {
  let wasHome = false;
  running.listen(({ screen }) => {
    if (!screen) return;
    const isHome = /^#\/(\?|$)/.test(screen.link) && !screen.link.includes('embed=1');
    if (isHome && !wasHome) void loadAllGames();
    wasHome = isHome;
  });
}
