import { expect, test } from './support/fixtures';

const TWO_PEOPLE = '#/queen/play?from=11-15&opponent=human';

test('the very first tap counts', async ({ tablet }) => {
  await tablet.visit(TWO_PEOPLE);
  await tablet.tap(tablet.move('9-15'));
  expect((await tablet.state()).moves).toEqual(['9-15']);
});

test('a cancelled tap or drag does nothing', async ({ tablet }) => {
  await tablet.visit(TWO_PEOPLE);
  await tablet.down({ 1: tablet.move('9-15') });
  await tablet.cancel();
  await tablet.down({ 1: 'queen/11-15' });
  await tablet.slide({ 1: tablet.move('6-10') });
  await tablet.cancel();
  await tablet.down({ 1: 'home' });
  await tablet.cancel();
  expect(await tablet.state()).toMatchObject({ game: 'queen', moves: [] });

  await tablet.tap(tablet.move('11-3'));
  expect((await tablet.state()).moves).toEqual(['11-3']);
});

test('a resting finger blocks nothing, and presses nothing when it lifts', async ({ tablet, page }) => {
  await tablet.visit(TWO_PEOPLE);
  await tablet.down({ 1: tablet.move('0-15') });
  await page.waitForTimeout(600);
  await tablet.tap(tablet.move('9-15'));
  await tablet.drag('queen/9-15', tablet.move('4-15'));
  await tablet.tap('undo');
  await tablet.up(1);
  expect((await tablet.state()).moves).toEqual(['9-15']);
});

test('turning the tablet in mid-drag makes no move', async ({ tablet, page }) => {
  await tablet.visit(TWO_PEOPLE);
  const before = await tablet.node('stage').boundingBox();
  await tablet.down({ 1: 'queen/11-15' });
  await tablet.slide({ 1: tablet.move('6-10') });
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect.poll(() => tablet.node('stage').boundingBox()).not.toEqual(before);
  await tablet.up(1);
  expect((await tablet.state()).moves).toEqual([]);
});

test('a lifted finger leaves no hover behind', async ({ tablet, page }) => {
  await tablet.visit(TWO_PEOPLE);
  const { x, y } = await tablet.node('hint').boundingBox();
  const face = () => tablet.pixel({ x: x + 8, y: y + 26 });
  const before = await face();
  await tablet.tap('hint');
  expect(await face()).toEqual(before);
  await page.mouse.move(x + 30, y + 24);
  await expect.poll(face).not.toEqual(before);
});

test('a mouse plays too', async ({ tablet, page }) => {
  await tablet.visit(TWO_PEOPLE);
  const { x, y } = await tablet.centre(tablet.move('9-15'));
  await page.mouse.click(x, y);
  expect((await tablet.state()).moves).toEqual(['9-15']);
});

test('a screen reader can find what lies under a finger, and a tap or a click there counts once', async ({
  tablet,
  page,
}) => {
  await tablet.visit('#/coins/play?seed=1');
  const corner = tablet.node('coins/corner/0');
  const { x, y } = await tablet.centre(corner);
  const under = await page.evaluate(([left, top]) => document.elementFromPoint(left, top).dataset.id, [x, y]);
  expect(under).toBe('coins/corner/0');
  await tablet.tap(corner);
  await expect(corner).toHaveAttribute('aria-pressed', 'true');
  await page.mouse.click(x, y);
  await expect(corner).toHaveAttribute('aria-pressed', 'false');
  expect(await tablet.focused()).toBeNull();
});
