// What a page of twenty figures costs, read from top to bottom and back. It needs Linux, for /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/playwright.config';
import { hostFigures } from '../browser/support/figures';

const SAMPLE_MS = 250;
const MOST_SAMPLES = 1200;
/** The page asks for this file when it has been read. */
const END = 'licences.txt';

const READER = `<script>addEventListener('load', async () => {
  const figures = [...document.querySelectorAll('kavics-game')];
  for (const figure of [...figures, ...figures.toReversed()]) {
    figure.scrollIntoView({ block: 'center' });
    await figure.ready;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  new Image().src = new URL('${END}', document.scripts[0].src);
});</script>`;

/** What the pages' processes in a process group hold that is their own, so not the browser's code. */
function pagesMemory(group) {
  const bytesOf = (process) => {
    try {
      const read = (file) => readFileSync(`/proc/${process}/${file}`, 'utf8');
      const isOurs = read('stat').split(') ')[1].split(' ')[2] === String(group);
      // Chromium draws its own toolbar in a renderer too.
      const isPage = /--type=renderer/.test(read('cmdline')) && !/--top-chrome-webui/.test(read('cmdline'));
      if (!isOurs || !isPage) return 0;
      return 1024 * Number(/^Pss_Anon:\s*(\d+)/m.exec(read('smaps_rollup'))[1]);
    } catch {
      // It has ended since it was listed.
      return 0;
    }
  };
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .reduce((sum, process) => sum + bytesOf(process), 0);
}

/** The browser runs by itself, since a debugger would keep every frame's downloads in the page's memory. */
export async function figureRows() {
  const host = await hostFigures(READER);
  const profile = mkdtempSync(join(tmpdir(), 'kavics-'));
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const tablet = ['--window-size=1024,768', '--force-device-scale-factor=2'];
  const browser = spawn(
    launchOptions.executablePath ?? chromium.executablePath(),
    [...launchOptions.args, ...flags, ...tablet, host.url],
    { detached: true, stdio: 'ignore' },
  );
  const memory = [];
  while (!host.fetched.includes(END) && memory.length < MOST_SAMPLES) {
    await pause(SAMPLE_MS);
    memory.push(pagesMemory(browser.pid));
  }
  process.kill(-browser.pid);
  await once(browser, 'exit');
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  host.stop();
  if (!host.fetched.includes(END)) throw new Error('The page of figures was not read to its end');
  const megabytes = [Math.max(...memory), memory.at(-1)].map((bytes) => `${Math.round(bytes / 1e6)} MB`);
  const downloads = host.fetched.filter((file) => file.startsWith('engine-first')).length;
  return [
    ['Twenty figures: the most memory, and that at the end', megabytes.join(', ')],
    ['Twenty figures: downloads of the engine', downloads],
  ];
}
