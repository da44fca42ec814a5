// Every screen of the product. Tabs, tools and steps are found as a user finds them, so a new game joins by itself.

/** What lies behind a button or some moves: a name, a link, and the controls to press. */
const DEEPER = `
  queen-setup          queen/play?from=11-15 new-game
  queen-rules          queen/play?from=11-15 rules
  queen-hint           queen/play?from=11-15&opponent=human&moves=11-13 hint hint hint
  queen-guess          queen/play?from=11-15&marks=102.201 guess-open
  queen-pebbles        queen/play?from=11-15&form=pebbles
  queen-large          queen/play?from=99-90
  queen-review         queen/play?from=3-4&moves=3-3.0-0 review-open
  queen-won            queen/play?from=3-4&moves=1-2.1-1.0-0
  queen-refused        queen/play?from=11-15 alert
  split-midgame        split/play?heaps=30&opponent=human&moves=30-13.17-8.8-1
  split-large          split/play?heaps=2000
  race-midgame         race/play?moves=1.3.7.21
  race-large           race/play?target=100000&moves=1.3.7.21
  fibonacci-guess      fibonacci/play?pile=50&marks=3.5 guess-open
  fibonacci-large      fibonacci/play?pile=100000
  coins-setup          coins/play?n=4 new-game
  coins-possible       coins/play?opponent=perfect&moves=0101.0011 possible
  coins-turner         coins/play?you=turner&start=0001
  coins-gave-up        coins/play?opponent=perfect&moves=0101.0011&end=gave-up
  coins-eight          coins/play?n=8
  triangle-office      triangle/play?you=second
  triangle-folded      triangle/play?sides=4-5-6&handed=1
  trick-shown          trick/play?hand=AC-7D-TH-JS-KS
  trick-magician       trick/play?you=magician&hand=AC-7D-TH-JS-KS
  trick-assistant      trick/play?you=assistant&hand=AC-7D-TH-JS-KS
  trick-perform        trick/play?you=perform&moves=JS.AC
  dobble-solo          dobble/play?players=1
  dobble-paused        dobble/play?players=3 pause
  dobble-setup         dobble/play?ready=1 new-game
  dobble-print         dobble/make?symbols=8 dobble/part/print
  dobble-decks         dobble/make?symbols=8 dobble/part/decks
  dobble-two           dobble/play?players=2
  dobble-four          dobble/play?players=4
  dobble-words         dobble/make?symbols=3&words=alma%0Ak%C3%B6rte%0A%C5%91szibarack
  teacher-share        queen/play?from=11-15 share
  teacher-hand-in      queen/play?from=3-4&moves=3-3.0-0 share
  teacher-guide        ?hints=on teachers
  teacher-worksheets   ?hints=on teachers second-tab
  teacher-results      ?hints=on teachers third-tab
`;

const TEACHER_TABS = { 'second-tab': 1, 'third-tab': 2 };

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
    else await tablet.node(id).dispatchEvent('click');
  }
  // The tool is in the link by now, and opening that waits for its cards and tables.
  if (presses[0]?.startsWith('tool/')) await tablet.open((await tablet.state()).link);
  if (name.startsWith('teacher')) await page.getByRole('dialog').waitFor();
  await tablet.settle();
}
