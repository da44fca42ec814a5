import { manifest } from './manifest';
import { once } from './once';

type Bytes = Uint8Array<ArrayBuffer>;

export function fileOf(name: string): string {
  const file = manifest.files[name];
  if (file === undefined) throw new Error(`The site has no resource called ${name}`);
  return file;
}

async function download(name: string): Promise<Bytes> {
  if (manifest.inline) return Uint8Array.from(atob(fileOf(name)), (letter) => letter.charCodeAt(0));
  const response = await fetch(fileOf(name));
  // A captive portal answers every request with its own page.
  if (!response.ok || response.headers.get('content-type')?.includes('text/html')) {
    throw new Error(`Could not fetch ${name}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

export const load = once(download);

export const compile = once(async (name): Promise<WebAssembly.Module> => {
  if (!manifest.inline && 'compileStreaming' in WebAssembly) {
    const response = await fetch(fileOf(name));
    if (response.headers.get('content-type') === 'application/wasm')
      return WebAssembly.compileStreaming(response);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  return WebAssembly.compile(await download(name));
});
