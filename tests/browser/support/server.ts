import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const ROOT = join(__dirname, '../../..');
export const SITE = process.env.SITE ?? join(ROOT, 'build/site');

export const GAMES = readdirSync(join(ROOT, 'src/games'));

const [, lessons] = /kReadyLessons = (\d+)/.exec(readFileSync(join(ROOT, 'src/app/lesson/ready.h'), 'utf8'));
export const READY_LESSONS = Array.from({ length: Number(lessons) }, (_, index) => index + 1);

export function gzippedSize(bytes) {
  return gzipSync(bytes, { level: 9 }).length;
}

/** Serves a request handler, by default the built site, on a free port of this machine. */
export async function serve(handler = sirv(SITE, { dev: true })) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
