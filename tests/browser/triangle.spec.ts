import { expect, test } from './support/fixtures';

const sidesOf = (state) => new URLSearchParams(state.link.split('?')[1]).get('sides');
const isOver = (tablet) => expect.poll(async () => (await tablet.state()).over).toBe(true);

test('a designer wins by dragging a corner', async ({ tablet }) => {
  await tablet.visit('#/triangle/play?sides=3-4-5');
  const [left, right] = [await tablet.centre('triangle/corner-a'), await tablet.centre('triangle/corner-b')];
  const silver = await tablet.pixel({ x: (left.x + right.x) / 2, y: left.y - 20 });
  expect(silver[2]).toBeGreaterThan(silver[0] + 5);

  // So low that the base stretches from edge to edge of the stage.
  const stage = await tablet.node('stage').boundingBox();
  await tablet.drag('triangle/corner-c', { x: stage.x + stage.width * 0.607, y: left.y - 60 });
  await tablet.tap('triangle/go');
  await isOver(tablet);
  const state = await tablet.state();
  expect(state.winner).toBe('first');
  expect(state.share).toBeLessThan(0.61804);
});

test('the office and two friends fold by touch', async ({ tablet }) => {
  await tablet.visit('#/triangle/play?sides=5-12-13&you=second');
  await tablet.tap(tablet.move('a'));
  expect(await tablet.state()).toMatchObject({ moves: ['a'], over: true, winner: 'second' });
  await tablet.tap('triangle/go');
  expect(sidesOf(await tablet.state())).not.toBe('5-12-13');

  await tablet.open('#/triangle/play?sides=3-4-5&opponent=human');
  await tablet.tap('triangle/go');
  await tablet.tap(tablet.move('b'));
  expect(await tablet.state()).toMatchObject({ moves: ['b'], winner: 'first' });
});

test('a keyboard moves a corner, types the sides and folds', async ({ tablet }) => {
  await tablet.visit('#/triangle/play?sides=4-5-6&opponent=human');
  await tablet.reach('triangle/corner-c');
  await tablet.press('ArrowDown');
  expect(sidesOf(await tablet.state())).not.toBe('4-5-6');

  await tablet.node('triangle/side-a').fill('4,5');
  await expect(tablet.page.getByRole('alert')).toContainText('is less than 4.5');
  await tablet.node('triangle/side-b').fill('3');
  await tablet.node('triangle/side-c').fill('2');
  expect(sidesOf(await tablet.state())).toBe('4.5-3-2');
  await tablet.reach('triangle/go');
  await tablet.press('Enter');
  await tablet.reach('triangle/fold-c');
  await tablet.press('Enter');
  expect(await tablet.state()).toMatchObject({ moves: ['c'], winner: 'first', share: 0.6 });
});

test('the map is painted by the share kept and moves the sheet', async ({ tablet }) => {
  await tablet.visit('#/triangle/explore?sides=1-1-1');
  expect((await tablet.state()).kept).toEqual([0.5, 0.5, 0.5]);
  const map = await tablet.node('triangle/map').boundingBox();
  const at = (across) => ({ x: map.x + 14 + (map.width - 28) * across, y: map.y + map.height - 34 });
  const [peak, valley] = [await tablet.pixel(at(0.382)), await tablet.pixel(at(0.5))];
  expect(peak[0]).toBeGreaterThan(peak[2] + 100);
  expect(valley[2]).toBeGreaterThan(valley[0] + 30);

  await tablet.drag('triangle/marker', at(0.382));
  expect(Math.min(...(await tablet.state()).kept)).toBeGreaterThan(0.61);
});

test('a link with no triangle is refused with the reason', async ({ tablet }) => {
  await tablet.visit('#/triangle/explore?sides=3-4-5');
  await expect(tablet.open('#/triangle/explore?sides=1-2-3')).rejects.toThrow('1 + 2 is exactly 3');
  expect(sidesOf(await tablet.state())).toBe('3-4-5');
});

test('the first part by touch: a fold, a corner on its rail, and the real game', async ({ tablet }) => {
  await tablet.visit('#/triangle/task?kind=fold&sheets=1&bare=1&sides=5-5-6');
  await tablet.tap('triangle/fold-c');
  await isOver(tablet);

  await tablet.open('#/triangle/task?kind=pull&folds=c&want=least&left=16&right=40');
  const middle = await tablet.centre('triangle/rail');
  await tablet.drag({ x: middle.x - 150, y: middle.y }, middle);
  await tablet.tap('triangle/go');
  await isOver(tablet);

  await tablet.open('#/triangle/task?kind=keep&bare=1&share=0.6&sides=7-7-11');
  const [left, right] = [await tablet.centre('triangle/corner-a'), await tablet.centre('triangle/corner-b')];
  const stage = await tablet.node('stage').boundingBox();
  const x = (left.x + right.x) / 2 + stage.width * 0.107;
  await tablet.drag('triangle/corner-c', { x, y: left.y - 60 });
  await tablet.tap('triangle/go');
  await isOver(tablet);
});
