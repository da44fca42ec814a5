// Every screen of the product. Tabs, tools and steps are found as a user finds them, so a new game joins by itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server';

/** What lies behind a button or some moves: a name, a link, and the controls to press. */
const DEEPER = readFileSync(join(ROOT, 'tests/fixtures/screens.txt'), 'utf8');

const TEACHER_TABS = { 'second-tab': 1, 'third-tab': 2, 'fourth-tab': 3 };

export const idsUnder = (page, prefix) =>
  page
    .locator(`[data-id^="${prefix}"]`)
    .evaluateAll((all, start) => all.map((each) => each.dataset.id.slice(start.length)), prefix);

async function screensOfView(tablet, game, view) {
  const screen = (suffix, more) => ({
    name: `${game}-${view}${suffix}`,
    link: `#/${game}/${view}?seed=1`,
    presses: [],
    ...more,
  });
  await tablet.open(screen('').link);
  if (view === 'why') {
    const [, steps] = (await tablet.node('why/step').textContent()).match(/\d+/g);
    return Array.from({ length: steps }, (_, index) =>
      screen(`-${index + 1}`, { link: `#/${game}/why?step=${index + 1}` }),
    );
  }
  const tools = await idsUnder(tablet.page, 'tool/');
  return tools.length > 0
    ? tools.map((tool) => screen(`-${tool}`, { presses: [`tool/${tool}`] }))
    : [screen('')];
}

/** The app must be open, in English. */
export async function everyScreen(tablet) {
  await tablet.open('#/');
  const screens = [{ name: 'home', link: '#/?hints=on', presses: [] }];
  for (const game of await idsUnder(tablet.page, 'home/')) {
    await tablet.open(`#/${game}/why`);
    for (const view of await idsUnder(tablet.page, 'view/'))
      screens.push(...(await screensOfView(tablet, game, view)));
  }
  for (const line of DEEPER.trim().split('\n')) {
    const [name, link, ...presses] = line.trim().split(/\s+/);
    screens.push({ name, link: `#/${link}&seed=1`, presses });
  }
  return screens;
}

/** Resolves once the screen has been drawn. */
export async function show(tablet, { name, link, presses }, language = 'en') {
  const { page } = tablet;
  if (await page.getByRole('dialog').count()) await tablet.press('Escape');
  await tablet.open(`${link}&lang=${language}`);
  for (const id of presses) {
    if (id === 'alert') await tablet.play('1-1').catch(() => undefined);
    else if (id in TEACHER_TABS)
      await page.getByRole('dialog').getByRole('tab').nth(TEACHER_TABS[id]).click();
    else await tablet.activate(id);
  }
  // The tool is in the link by now, and opening that waits for its cards and tables.
  if (presses[0]?.startsWith('tool/')) await tablet.open((await tablet.state()).link);
  if (name.startsWith('teacher')) await page.getByRole('dialog').waitFor();
  await tablet.settle();
}
