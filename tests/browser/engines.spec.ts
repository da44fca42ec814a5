// Playwright cannot drive a distribution's Firefox or WebKitGTK, so a page plays in them and reports back.
import { execSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import { expect, test } from './support/fixtures';
import { SITE, serve } from './support/server';

/** Each game, and the controls whose taps make a move. With none, any one-tap move will do. */
const GAMES = {
  'queen/play?from=11-15': [],
  'split/play?heaps=13': [],
  'race/play?target=100': [],
  'fibonacci/play?pile=50': ['pile/3', 'confirm'],
  'coins/play?n=4': ['coins/corner/0', 'flip'],
  'dobble/play?players=2': [],
  'triangle/play?sides=4-6-9&opponent=human&handed=1': [],
  'trick/play?you=magician': [],
};

/** Runs in the browser under test. */
async function playAll(games) {
  const app = document.querySelector('iframe').contentWindow;
  const canvas = app.document.querySelector('canvas');
  const tap = (element) => {
    const box = element.getBoundingClientRect();
    const at = {
      bubbles: true,
      pointerType: 'touch',
      clientX: box.x + box.width / 2,
      clientY: box.y + box.height / 2,
    };
    for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new app.PointerEvent(type, at));
  };
  // The app has asked for its frame already, so this one runs just after it is drawn.
  const coloursDrawn = () =>
    new Promise((resolve) =>
      app.requestAnimationFrame(() => {
        const copy = Object.assign(document.createElement('canvas'), { width: 64, height: 48 }).getContext(
          '2d',
        );
        copy.drawImage(app.document.getElementById('canvas'), 0, 0, 64, 48);
        resolve(new Set(new Uint32Array(copy.getImageData(0, 0, 64, 48).data.buffer)).size);
      }),
    );

  const results = {};
  try {
    for (const [link, steps] of Object.entries(games)) {
      const { middle, hands } = await app.kavics.open(`#/${link}&seed=1`);
      // Or a tap where the last game's was would be taken for the second half of a double.
      await new Promise((resolve) => setTimeout(resolve, 400));
      const match = middle && `="0-${hands[0].find((symbol) => middle.includes(symbol))}"`;
      const selectors =
        steps.length > 0 ? steps.map((id) => `[data-id="${id}"]`) : [`[data-move${match ?? ''}]`];
      for (const selector of selectors) tap(app.document.querySelector(selector));
      results[link] = { drawn: (await coloursDrawn()) > 20, moved: app.kavics.state().moves.length > 0 };
    }
  } catch (error) {
    results.error = String(error);
  }
  await fetch('/report', { method: 'POST', body: JSON.stringify(results) });
}

const HARNESS = `<!doctype html><iframe width="900" height="640" src="/"></iframe>
<script>onload = () => (${playAll})(${JSON.stringify(GAMES)})</script>`;

function firefox(url, folder) {
  // Whatever Firefox would fetch for itself goes to the test's own server, and no further.
  const proxy = { type: 1, http: '127.0.0.1', ssl: '127.0.0.1', http_port: +url.port, ssl_port: +url.port };
  const prefs = Object.entries(proxy).map(([key, value]) => [`network.proxy.${key}`, value]);
  prefs.push(
    ['webgl.force-enabled', true],
    ['termsofuse.bypassNotification', true],
    ['network.dns.disabled', true],
  );
  writeFileSync(
    join(folder, 'user.js'),
    prefs.map((pref) => `user_pref(${JSON.stringify(pref).slice(1, -1)});`).join('\n'),
  );
  return [
    `${execSync('command -v firefox-esr || command -v firefox')}`.trim(),
    '--no-remote',
    '--profile',
    folder,
    url.href,
  ];
}

function webkit(url) {
  const places = '/usr/lib*/webkit2gtk-4*/MiniBrowser /usr/lib/*/webkit2gtk-4*/MiniBrowser';
  return [`${execSync(`ls ${places} 2>/dev/null | head -n 1`)}`.trim(), '--geometry=1000x760', url.href];
}

for (const [name, command] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  test(`every game starts, draws and takes a move in ${name}`, async () => {
    test.skip(process.platform !== 'linux', 'It needs Xvfb.');
    test.slow();
    let results = null;
    const files = sirv(SITE, { dev: true });
    const server = await serve(async (request, response) => {
      if (request.url === '/harness')
        return response.writeHead(200, { 'content-type': 'text/html' }).end(HARNESS);
      if (request.url !== '/report') return files(request, response);
      results = JSON.parse(await text(request));
      response.end();
    });
    const home = test.info().outputPath('home');
    mkdirSync(home, { recursive: true });
    const browser = spawn(
      'xvfb-run',
      ['-a', '-s', '-screen 0 1280x960x24', ...command(new URL('harness', server.url), home)],
      {
        env: { ...process.env, HOME: home },
        stdio: 'ignore',
        detached: true,
      },
    );
    try {
      await expect.poll(() => results, { timeout: 200_000 }).not.toBeNull();
      expect(results).toEqual(
        Object.fromEntries(Object.keys(GAMES).map((link) => [link, { drawn: true, moved: true }])),
      );
    } finally {
      process.kill(-browser.pid);
      server.stop();
    }
  });
}
