import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { SITE, serve } from './server';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/** Serves the site from /games/kavics/. `edit` may change any file, and `headers` go on every response. */
export async function hostSite({ headers = {}, types = {}, edit = (_file, bytes) => bytes } = {}) {
  const server = await serve((request, response) => {
    const file = new URL(request.url, 'http://host').pathname
      .replace('/games/kavics/', '')
      .replace(/(^|\/)$/, '$1index.html');
    try {
      const bytes = edit(file, readFileSync(join(SITE, file)));
      const type = { ...TYPES, ...types }[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, ...headers }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  return { ...server, url: `${server.url}games/kavics/` };
}

/** A page of another site: localhost and 127.0.0.1 are not the same one. */
export async function hostPortal(body) {
  const server = await serve((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><html lang="en">${body}`);
  });
  return { ...server, url: server.url.replace('127.0.0.1', 'localhost') };
}

/** A page with three whole games, as if it lay in the site's own folder. */
export async function openPortal(page, site) {
  await page.route('**/host.html', (route) => route.fulfill({ path: join(__dirname, 'portal.html') }));
  await page.goto(`${site}host.html`);
}
