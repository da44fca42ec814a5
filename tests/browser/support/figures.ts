// A portal's page with twenty figures, for the tests and the benchmark.
import { gzipSync } from 'node:zlib';
import { hostPortal, hostSite } from './hosts';

const LINKS = [
  'queen/play?from=5-7&opponent=human',
  'split/why?step=1&height=270',
  'race/why?step=4',
  'fibonacci/why?step=2&height=340',
  'queen/why?step=7',
  'triangle/play?sides=4-6-9',
  'coins/why?step=5',
  'trick/why?step=4',
  'dobble/why?step=4',
  'nim/explore?tool=binary',
];

/** The site is on another origin, and lets its files be cached. `fetched` lists those that it has sent. */
export async function hostFigures(script = '') {
  const fetched = [];
  const edit = (file, bytes) => fetched.push(file) && gzipSync(bytes, { level: 1 });
  const site = await hostSite({
    headers: { 'cache-control': 'max-age=600', 'content-encoding': 'gzip' },
    edit,
  });
  const figures = [...LINKS, ...LINKS].map(
    (link, index) => `<p>${index}</p><kavics-game id="f${index}" link="#/${link}&figure=1"></kavics-game>`,
  );
  const portal = await hostPortal(`<script src="${site.url}embed.js"></script>
    <main lang="hu-HU" style="width: 640px">
    <a id="set" href="#/queen/play?from=5-7&marks=3-5&opponent=human&figure=1" data-kavics="f0">set</a>
    <a id="bad" href="#/queen/play?from=500-1&figure=1" data-kavics="f0">bad</a>
    ${figures.join('')}</main>${script}`);
  const stop = () => [site, portal].map((server) => server.stop());
  return { url: portal.url, fetched, stop };
}

/** Resolves once it has woken by itself. */
export async function scrollToFigure(page, index) {
  await page.locator(`#f${index}`).evaluate((figure) => figure.scrollIntoView({ block: 'center' }));
  await page.frameLocator(`#f${index} iframe`).locator('[data-id="figure/menu"]').waitFor();
}
