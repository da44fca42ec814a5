// The service worker. It keeps one whole version of the site, and never part of one.
import type { Progress, Wish } from './wishes';

declare const self: ServiceWorkerGlobalScope;
/** Each file of this version, with its hash. The site build fills both in. */
declare const FILES: [file: string, integrity: string][];
declare const VERSION: string;

const { scope } = self.registration;
// Other apps, and other copies of Kavics, may share the origin.
const OUR_CACHES = `kavics ${scope} `;
const CACHE = OUR_CACHES + VERSION;

/** Anything on the origin may delete a cache, and so may the browser. */
async function missingFiles(): Promise<Request[]> {
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  // Hosts often redirect index.html to the folder, and a redirected response cannot answer a navigation.
  const address = (file: string): string => new URL(file.replace(/index\.html$/, ''), scope).href;
  return FILES.map(
    ([file, integrity]) => new Request(address(file), { integrity, cache: 'no-cache' }),
  ).filter(({ url }) => !stored.includes(url));
}

/** addAll stores everything or nothing, and the hashes refuse a half-uploaded site or a captive portal. */
async function fill(onMissing = (): void => undefined): Promise<void> {
  const missing = await missingFiles();
  if (missing.length === 0) return;
  onMissing();
  await (await caches.open(CACHE)).addAll(missing);
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
}

/** Only a page of this version asks. While it is not alone, another may be of an earlier one. */
async function deleteOtherVersions(): Promise<void> {
  const [names, pages] = await Promise.all([otherVersions(), self.clients.matchAll()]);
  const { installing, waiting } = self.registration;
  if (pages.length <= 1 && !installing && !waiting)
    await Promise.all(names.map((name) => caches.delete(name)));
}

async function grant(wish: Wish, tell: (progress: Progress) => void): Promise<void> {
  try {
    await fill(() => tell('filling'));
  } catch {
    return tell('failed');
  }
  await (wish === 'take over' ? self.skipWaiting() : deleteOtherVersions());
  tell('whole');
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  const from = (cacheName: string) => caches.match(address, { cacheName, ignoreVary: true });
  let response = await from(CACHE);
  // A page that was open during an update goes on with its own modules, whose names carry their hashes.
  if (!response && request.mode !== 'navigate') {
    for (const name of await otherVersions()) response ??= await from(name);
  }
  return response ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(grant(event.data, (progress) => event.ports[0]?.postMessage(progress))),
);
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(answer(event.request));
});
