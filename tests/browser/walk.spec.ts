// Every tab, tool and step, reached by its own control. screens.spec.ts opens them by link.
import { expect, test } from './support/fixtures';
import { idsUnder } from './support/screens';

async function walk(tablet, view) {
  for (const tool of await idsUnder(tablet.page, 'tool/')) {
    await tablet.node(`tool/${tool}`).press('Enter');
    await expect(tablet.node(`tool/${tool}`)).toHaveAttribute('aria-checked', 'true');
  }
  if (view !== 'why') return;
  let steps = 0;
  for (; (await tablet.state()).view === 'why'; steps++) await tablet.tap('why/next');
  expect(steps).toBeGreaterThanOrEqual(4);
}

/** The games take turns between these. tests/conformance presses every tool and step in each language. */
const LANGUAGES = ['en', 'hu'];

for (const [turn, language] of LANGUAGES.entries()) {
  test(`every tab and Why step opens by touch, and every tool by key, in ${language}`, async ({
    tablet,
    page,
  }) => {
    test.slow();
    await tablet.visit(`#/?lang=${language}`);
    const games = await idsUnder(page, 'home/');
    expect(games.length).toBeGreaterThanOrEqual(8);
    for (const game of games.filter((_, index) => index % LANGUAGES.length === turn)) {
      await tablet.open(`#/?lang=${language}`);
      await tablet.tap(`home/${game}`);
      await expect.poll(async () => (await tablet.state()).game).toBe(game);
      await tablet.uncover('view/play');
      for (const view of (await idsUnder(page, 'view/')).slice(1)) {
        await tablet.tap(`view/${view}`);
        expect((await tablet.state()).view).toBe(view);
        await walk(tablet, view);
      }
    }
  });
}
