// The code of every game but the queen, which loads on demand. See web/build/split-engine.ts.
import type { Engine } from './engine';
import { compile } from './resources';

export const REST = 'engine/rest';

let engine: Engine | undefined;
let compiling: Promise<WebAssembly.Module> | undefined;
let linking: Promise<void> | undefined;

export function needsRest(link: string): boolean {
  return !/^[^?]*#\/queen(\/|\?|$)/i.test(link);
}

/** Starts the download, which need not wait for the engine. */
export function fetchRest(): Promise<WebAssembly.Module> {
  compiling ??= compile(REST).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

export function attachRestTo(running: Engine): void {
  engine = running;
}

/** Resolves to whether all the games can be opened now. A failure is tried again by the next call. */
export async function loadRest(): Promise<boolean> {
  try {
    const code = await fetchRest();
    linking ??= engine?.extend(code).then(() => void engine?.send('deliver', REST, 'linked'));
    await linking;
    return true;
  } catch {
    engine?.send('deliver', REST, '');
    return false;
  }
}
