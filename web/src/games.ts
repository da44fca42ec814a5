// The code and the strings of every game but the queen, which load on demand.
// See web/build/split-engine.ts.
import type { Engine } from './engine';
import { compile, load } from './resources';

export const REST = 'engine/rest';

let engine: Engine | undefined;
let compiling: Promise<WebAssembly.Module> | undefined;
let linking: Promise<void> | undefined;
/** The languages of which the engine has only the first screen's strings. */
const partialLanguages = new Set<string>();

export function needsRest(link: string): boolean {
  return !/^#\/queen(\/|\?|$)/i.test(link.slice(Math.max(link.indexOf('#'), 0)));
}

/** Starts the download, which need not wait for the engine. */
export function fetchRest(): Promise<WebAssembly.Module> {
  compiling ??= compile(REST).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

/** Only the queen's strings, until the other games have been asked for. */
export async function loadCatalogue(language: string): Promise<Uint8Array> {
  if (!compiling) {
    const first = await load(`first-text/${language}`);
    // They may have been asked for in the meantime.
    if (!compiling) {
      partialLanguages.add(language);
      return first;
    }
  }
  return load(`text/${language}`);
}

export function attachRestTo(running: Engine): void {
  engine = running;
}

async function completeLanguage(language: string): Promise<void> {
  engine?.send('deliver', `text/${language}`, await load(`text/${language}`));
  partialLanguages.delete(language);
}

/** Resolves to whether all the games can be opened now. A failure is tried again by the next call. */
export async function loadRest(): Promise<boolean> {
  try {
    const [code] = await Promise.all([fetchRest(), ...[...partialLanguages].map(completeLanguage)]);
    linking ??= engine?.extend(code).then(() => void engine?.send('deliver', REST, 'linked'));
    await linking;
    return true;
  } catch {
    engine?.send('deliver', REST, '');
    return false;
  }
}
