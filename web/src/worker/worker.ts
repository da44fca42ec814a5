// The service worker. It keeps one whole version of the site, and never part of one.
declare const self: ServiceWorkerGlobalScope;
/** Each file of this version, with its hash. The site build fills both in. */
declare const FILES: [file: string, integrity: string][];
declare const VERSION: string;

const { scope } = self.registration;
// Other apps, and other copies of Kavics, may share the origin.
const OUR_CACHES = `kavics ${scope} `;
const CACHE = OUR_CACHES + VERSION;

/** addAll stores everything or nothing, and the hashes refuse a half-uploaded site or a captive portal. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Hosts often redirect index.html to the folder, and a redirected response cannot answer a navigation.
  const address = (file: string): string => (file === 'index.html' ? scope : file);
  await cache.addAll(
    FILES.map(([file, integrity]) => new Request(address(file), { integrity, cache: 'no-cache' })),
  );
}

/** There is no skipWaiting, so this runs only once no page of the old version is open. */
async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(answer(event.request));
});

export {};
