// Serves build/site, or the folder in SITE, on 127.0.0.1. PORT chooses the port.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

const USUAL_PORT = 8080;
const ANY_FREE_PORT = 0;

const server = createServer(
  sirv(process.env.SITE ?? join(__dirname, '../../build/site'), { dev: true, etag: true }),
);
server.on('listening', () => {
  console.log(`\nKavics is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE' && !process.env.PORT) {
    server.listen(ANY_FREE_PORT, '127.0.0.1');
    return;
  }
  console.error(`Kavics cannot be served: ${error.message}`);
  process.exit(1);
});
server.listen(Number(process.env.PORT ?? USUAL_PORT), '127.0.0.1');
