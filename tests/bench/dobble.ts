import { readFileSync } from 'node:fs';
import { least, mean, measurePdf, most } from '../browser/dobble/measure-pdf';

import { median as medianOf } from './report';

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

export async function dobbleRows({ page, tablet: { url } }) {
  const median = (run) => medianOf(RUNS, run, ({ time }) => time);
  const game = await median(() => timeOpening(page, url, '#/dobble/play?players=4&seed=1'));
  const usual = await median(() => timePdf(page, `${url}#/dobble/make?seed=1`));
  const largest = await median(() => timePdf(page, `${url}#/dobble/make?symbols=12&seed=1`));
  const cards = (await measurePdf(usual.pdf, 8)).flat();
  const printed = ({ time, pdf }) => `${(time / 1000).toFixed(2)} s, ${Math.round(pdf.length / 1000)} KB`;
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const mm = (key) => `${least(cards, key).toFixed(1)} mm`;
  return [
    ['Dobble: open a game for four, pictures and layout included', `${Math.round(game.time)} ms`],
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
