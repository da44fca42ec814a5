import { manifest } from './manifest';
import { fileOf, load } from './resources';

/** The scripts that load on demand. Each is a bundle of its own, so they share nothing but arguments. */
interface Parts {
  figure: typeof import('./figure');
  gallery: typeof import('./dobble/gallery');
  maker: typeof import('./dobble/maker');
  pdf: typeof import('./dobble/pdf');
  scanner: typeof import('./teacher/results/scanner');
  sound: typeof import('./sound');
  spreadsheet: typeof import('./teacher/results/spreadsheet');
  teacher: typeof import('./teacher/main');
}

const running = new Map<string, Promise<unknown>>();

async function run(name: string): Promise<void> {
  const script = document.createElement('script');
  if (manifest.inline) {
    script.textContent = new TextDecoder().decode(await load(`part/${name}`));
    document.head.append(script);
    return;
  }
  await new Promise((resolve, reject) => {
    Object.assign(script, { src: fileOf(`part/${name}`), onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

/** Run once; a failure is tried again by the next call. */
export async function part<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (!running.has(name)) running.set(name, run(name));
  await running.get(name)?.catch(() => undefined);
  const exports = Reflect.get(window, `kavics_${name}`);
  if (exports) return exports;
  running.delete(name);
  throw new Error(`Could not load the script ${name}`);
}

/** Starts a script as a worker. A page that has no files, or no origin, can start one only from a copy. */
export async function worker(name: 'picture' | 'workbook'): Promise<Worker> {
  const needsCopy = manifest.inline || origin === 'null';
  const copy = needsCopy && new Blob([await load(`part/${name}`)], { type: 'text/javascript' });
  return new Worker(copy ? URL.createObjectURL(copy) : fileOf(`part/${name}`));
}
