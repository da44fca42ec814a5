import { readFileSync } from 'node:fs';
import { least, mean, measurePdf, most } from '../browser/dobble/measure-pdf';
import { ownPictures } from './own-pictures';
import { newTablet } from './page';
import { kilobytes, median as medianOf, seconds } from './report';
import { tasksDuring } from './trace';

const RUNS = 3;

/** In a fresh page, so the time includes loading the PDF library and laying out the cards not yet seen. */
async function timePdf(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
  await page.evaluate('kavics.ready');
  const downloading = page.waitForEvent('download');
  const began = performance.now();
  await page.locator('[data-id="dobble/pdf"]').dispatchEvent('click');
  const download = await downloading;
  return { time: performance.now() - began, pdf: readFileSync(await download.path()) };
}

async function timeOpening(page, url, link) {
  await page.goto('about:blank');
  await page.goto(`${url}#/queen/play`);
  await page.evaluate('kavics.ready');
  const began = performance.now();
  await page.evaluate(`kavics.open('${link}')`);
  return { time: performance.now() - began };
}

/**
 * Runs in the page. The first card is there when a frame takes its pictures, and the whole deck when the PDF's
 * progress bar has passed the layout's share of it.
 */
async function timeLayout(link) {
  const { prototype } = WebGLRenderingContext;
  const { texImage2D } = prototype;
  let first: number | undefined;
  prototype.texImage2D = function (...values) {
    if (values.at(-1) instanceof HTMLCanvasElement) first ??= performance.now() - began;
    texImage2D.apply(this, values);
  };
  const node = (id) => document.querySelector(`[data-id="dobble/${id}"]`);
  const began = performance.now();
  await window.kavics.open(link);
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => node('progress')?.ariaValueNow >= 70 && resolve());
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    node('pdf').click();
  });
  return { first, time: performance.now() - began };
}

/** A small deck of numbers has loaded the scripts, but has drawn no picture and laid out none of these cards. */
async function timeDeck(page, url) {
  await timePdf(page, `${url}#/dobble/make?symbols=3&fill=numbers`);
  // tsx names functions with a helper that the page lacks.
  await page.evaluate('window.__name = (named) => named');
  return page.evaluate(timeLayout, '#/dobble/make?seed=1');
}

const printed = ({ time, pdf }) => `${seconds(time)}, ${kilobytes(pdf.length)}`;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Runs in the page. Asks for the PDF as soon as the files are in the deck. */
function printWhenRead() {
  const watcher = new MutationObserver(() => {
    const button = document.querySelector('[data-id="dobble/pdf"]:not([aria-disabled])');
    if (!button || !window.kavics.state().link.includes('pictures=')) return;
    watcher.disconnect();
    button.click();
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** From choosing the files to the download, on a device that has none of them yet. */
async function timeOwn(browser, url, paths, around = (_page, run) => run()) {
  const { page } = await newTablet(browser, url);
  await page.goto(`${url}#/dobble/make?seed=1&symbols=${paths.length > 57 ? 12 : 8}`);
  await page.evaluate('kavics.ready');
  await page.evaluate('window.__name = (named) => named');
  await page.evaluate(printWhenRead);
  const result = await around(page, async () => {
    const downloading = page.waitForEvent('download', { timeout: 0 });
    const began = performance.now();
    await page.setInputFiles('[data-id="dobble/import"]', paths);
    const download = await downloading;
    return { time: performance.now() - began, pdf: readFileSync(await download.path()) };
  });
  await page.close();
  return result;
}

export async function ownPictureRows({ browser, page, tablet: { url } }) {
  const icons = await ownPictures(page, 'icon', 57);
  const photos = await ownPictures(page, 'photo', 200);
  // One after the other, so that both meet the same load, and each with nothing cached.
  const both = async () => {
    const { page: fresh } = await newTablet(browser, url);
    const { time } = await timePdf(fresh, `${url}#/dobble/make?seed=1`);
    await fresh.close();
    const own = await timeOwn(browser, url, icons);
    return { ...own, ratio: own.time / time };
  };
  const own = await medianOf(RUNS, both, ({ ratio }) => ratio);
  const cards = (await measurePdf(own.pdf, 8)).flat();
  const rows = [
    [
      'Dobble: 57 icons, from choosing them to the PDF',
      `${printed(own)}, ${own.ratio.toFixed(2)} × the built-in deck`,
    ],
    ['Dobble: ink on a card of icons', percent(mean(cards, 'ink'))],
  ];
  for (const count of [20, 57, 200]) {
    const run = await timeOwn(browser, url, photos.slice(0, count));
    rows.push([`Dobble: ${count} photos of 12 megapixels, from choosing them to the PDF`, printed(run)]);
  }
  for (const [name, paths] of Object.entries({ icons, photos: photos.slice(0, 57) })) {
    const tasks = await timeOwn(browser, url, paths, tasksDuring);
    const longest = tasks.reduce((most, { time }) => Math.max(most, time), 0);
    rows.push([`The longest task: 57 ${name}, from choosing them to the PDF`, `${longest.toFixed(0)} ms`]);
  }
  return rows;
}

export async function dobbleRows({ page, tablet: { url } }) {
  const median = (run) => medianOf(RUNS, run, ({ time }) => time);
  const game = await median(() => timeOpening(page, url, '#/dobble/play?players=4&seed=1'));
  const deck = await median(() => timeDeck(page, url));
  const usual = await median(() => timePdf(page, `${url}#/dobble/make?seed=1`));
  const largest = await median(() => timePdf(page, `${url}#/dobble/make?symbols=12&seed=1`));
  const cards = (await measurePdf(usual.pdf, 8)).flat();
  const mm = (key) => `${least(cards, key).toFixed(1)} mm`;
  return [
    ['Dobble: open a game for four, pictures and layout included', `${Math.round(game.time)} ms`],
    ['Dobble: the first card, from opening the maker', `${Math.round(deck.first)} ms`],
    ['Dobble: layout of the 57-card deck, from opening the maker', seconds(deck.time)],
    ['Dobble: PDF of 57 cards', printed(usual)],
    ['Dobble: PDF of 133 cards', printed(largest)],
    [
      'Dobble: ink on a card, mean (least)',
      `${percent(mean(cards, 'ink'))} (${percent(least(cards, 'ink'))})`,
    ],
    ['Dobble: narrowest gap between symbols, and to the cut', `${mm('gap')}, ${mm('margin')}`],
    ['Dobble: smallest symbol', mm('smallest')],
    [
      'Dobble: largest to smallest on a card',
      `${least(cards, 'ratio').toFixed(2)} to ${most(cards, 'ratio').toFixed(2)}`,
    ],
  ];
}
