import { expect, test } from './support/fixtures';

const step = async (tablet) => (await tablet.state()).link.match(/step=(\d+)/)?.[1];

/** Two presses that carry their own times, so that a busy machine cannot part them. */
async function pressTwice(tablet, name, between = async () => {}) {
  const key = { Enter: { key: 'Enter', text: '\r' }, Space: { key: ' ', text: ' ' } }[name];
  const start = Date.now() / 1000 - 0.1;
  for (const timestamp of [start, start + 0.1]) {
    const event = { ...key, code: name, windowsVirtualKeyCode: key.text.charCodeAt(0), timestamp };
    await tablet.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event });
    await tablet.devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    if (timestamp === start) await between();
  }
}

test('a double tap repeats a button, but not once it means something else', async ({ tablet }) => {
  await tablet.visit('#/race/why?step=2');
  await tablet.doubleTap('why/next');
  expect(await step(tablet)).toBe('4');
  await tablet.open('#/race/why?step=5&part=4');
  await tablet.doubleTap('why/next');
  expect(await step(tablet)).toBe('6');
  await tablet.tap('why/next');
  expect((await tablet.state()).view).toBe('play');
});

test('a double tap on New game does not start one', async ({ tablet }) => {
  await tablet.visit('#/queen/play?from=11-15&opponent=human&moves=9-15');
  await tablet.doubleTap('new-game');
  await expect(tablet.node('setup/opponent')).toBeAttached();
});

test('a double tap on Share leaves its sheet open', async ({ tablet, page }) => {
  await tablet.visit('#/queen/play');
  await tablet.tap('share');
  await expect(page.getByRole('dialog')).toBeVisible();
  await tablet.press('Escape');
  await tablet.doubleTap('share');
  await expect(page.getByRole('dialog')).toBeVisible();
});

for (const key of ['Enter', 'Space']) {
  test(`a double ${key} stops where the button changes`, async ({ tablet }) => {
    await tablet.visit('#/race/why?step=5&part=2');
    await tablet.reach('why/next');
    await pressTwice(tablet, key);
    expect((await tablet.state()).link).toContain('step=5&part=4');
    await pressTwice(tablet, key);
    expect(await step(tablet)).toBe('6');
  });
}

test('a held Enter stops there too', async ({ tablet, page }) => {
  await tablet.visit('#/race/why?step=1');
  await tablet.reach('why/next');
  for (let repeats = 0; repeats < 14; repeats++) await page.keyboard.down('Enter');
  expect(await step(tablet)).toBe('6');
});

test('a second Enter does not land on what took the focus', async ({ tablet }) => {
  await tablet.visit('#/coins/play?seed=7&opponent=perfect');
  await tablet.reach('coins/table');
  await tablet.press('Space', 'Tab');
  await pressTwice(tablet, 'Enter');
  expect(await tablet.state()).toMatchObject({ moves: ['1000'], over: false });
  await expect(tablet.node('coins/table').locator('[aria-pressed=true]')).toHaveCount(0);
});

test('Tab and Enter, or a script, are never too quick', async ({ tablet, page }) => {
  await tablet.visit('#/race/why?step=2');
  await tablet.reach('why/back');
  await pressTwice(tablet, 'Enter', async () => {
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
  });
  expect(await step(tablet)).toBe('2');
  await tablet.node('why/next').evaluate((next) => {
    for (let clicks = 0; clicks < 9; clicks++) next.click();
  });
  await expect.poll(async () => (await tablet.state()).view).toBe('play');
});
