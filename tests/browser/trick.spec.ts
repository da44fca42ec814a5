import { expect, test } from './support/fixtures';

const HAND = 'AC-7D-TH-JS-KS';
const SHOWN = ['JS', 'AC', 'TH', '7D'];

const ROLES = [
  { link: 'you=audience', cards: HAND.split('-'), winner: null },
  { link: `you=assistant&hand=${HAND}`, cards: SHOWN, winner: 'first' },
  { link: `you=magician&hand=${HAND}`, cards: ['KS'], winner: 'first' },
  { link: 'you=perform', cards: SHOWN, winner: null },
];

for (const { link, cards, winner } of ROLES) {
  const ending = { moves: cards, shown: SHOWN, named: 'KS', over: true, winner };

  test(`${link} is finished by touch, and again by keyboard`, async ({ tablet }) => {
    await tablet.visit(`#/trick/play?${link}`);
    for (const card of cards) await tablet.tap(tablet.move(card));
    expect(await tablet.state()).toMatchObject(ending);
    await expect(tablet.node('status')).toContainText('king of spades');
    await tablet.tap('trick/next');
    expect(await tablet.state()).toMatchObject({ moves: [], over: false });

    await tablet.open(`#/trick/play?${link}&seed=1`);
    const board = link.includes('assistant') ? 'trick/hand' : 'trick/deck';
    await tablet.reach(board);
    for (const card of cards) {
      await tablet.reach(`trick/card-${card}`, card === 'KS' ? 'End' : 'ArrowRight');
      await tablet.press('Enter');
    }
    expect(await tablet.state()).toMatchObject(ending);
    await expect.poll(() => tablet.focused()).toBe('trick/next');
    await tablet.press('Shift+Tab');
    expect(await tablet.focused()).toBe('trick/how');
    await tablet.press('Enter', 'Enter');
    await expect(tablet.node('status')).toContainText('2 steps ahead');
  });
}

test('a phone picks a suit first, and the card lands on the felt', async ({ tablet, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await tablet.visit('#/trick/play?method=2');
  await tablet.tap('trick/suit/H');
  await tablet.tap(tablet.move('AH'));
  const card = await tablet.node('trick/place-1').boundingBox();
  const pip = { x: card.x + card.width * 0.61, y: card.y + card.height * 0.69 };
  await expect.poll(() => tablet.pixel(pip)).toEqual([198, 40, 40]);
});

test('the page API lays out a hand and keeps the magician’s secret', async ({ tablet }) => {
  await tablet.visit();
  const state = await tablet.open('#/trick/play?method=2&hand=ac-2c-3c-4c-3h');
  expect(state).toMatchObject({ shown: ['3H', '4C', '3C', '2C'], named: 'AC' });
  expect(JSON.stringify(await tablet.open(`#/trick/play?you=magician&hand=${HAND}`))).not.toContain('KS');
  await expect.poll(() => tablet.page.url()).toContain('shown=JS-AC-TH-7D');
  await expect(tablet.open('#/trick/play?hand=AC-AC-2C-3C-4C')).rejects.toThrow('AC is there twice');
});

test('a card is dragged round the clock', async ({ tablet }) => {
  await tablet.visit('#/trick/explore?tool=clock&pair=3H-JH');
  const clock = await tablet.node('trick/clock').boundingBox();
  await tablet.drag('trick/mark-0', { x: clock.x + clock.width / 2, y: clock.y + 40 });
  expect((await tablet.state()).link).toContain('pair=KH-JH');
});
