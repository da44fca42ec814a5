import { createHash } from 'node:crypto';
import { iconPng } from './icons';

type Site = Record<string, Buffer>;

const ICON_SIZES = [192, 512];
const sha256 = (bytes: Buffer | string): string => createHash('sha256').update(bytes).digest('base64');

export const INSTALL_TAGS = [
  '<link rel="manifest" href="app.webmanifest">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
];

/** What a browser needs to put the app on a home screen. */
export function installFiles(): Site {
  const icons = ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  }));
  const manifest = {
    name: 'Kavics',
    short_name: 'Kavics',
    start_url: './',
    display: 'standalone',
    background_color: '#F7F3EA',
    theme_color: '#F7F3EA',
    icons,
  };
  return {
    'app.webmanifest': Buffer.from(JSON.stringify(manifest)),
    ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, iconPng(size)])),
  };
}

/** The constants of web/src/worker/worker.ts, for a site. */
export function workerConstants(site: Site): Record<string, string> {
  const files = JSON.stringify(
    Object.entries(site).map(([file, bytes]) => [file, `sha256-${sha256(bytes)}`]),
  );
  return { FILES: files, VERSION: JSON.stringify(sha256(files).slice(0, 12)) };
}
