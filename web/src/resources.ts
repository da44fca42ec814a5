import { manifest } from './manifest';

type Bytes = Uint8Array<ArrayBuffer>;

const pending = new Map<string, Promise<Bytes>>();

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

/** Fetched once; a failure is tried again by the next call. */
export function load(name: string): Promise<Bytes> {
  let bytes = pending.get(name);
  if (!bytes) {
    bytes = download(name);
    pending.set(name, bytes);
    bytes.catch(() => pending.delete(name));
  }
  return bytes;
}

export async function compile(name: string): Promise<WebAssembly.Module> {
  if (!manifest.inline && 'compileStreaming' in WebAssembly) {
    const response = await fetch(fileOf(name));
    if (response.headers.get('content-type') === 'application/wasm')
      return WebAssembly.compileStreaming(response);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  return WebAssembly.compile(await download(name));
}
