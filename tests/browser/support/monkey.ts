/**
 * Runs in the page. Made-up events, since thousands of real touches would take many minutes.
 * `alsoOff` lists ids to leave alone. Resolves to the games that it saw, and the strings that were missing.
 */
export async function monkey({ seed, events, alsoOff = [] }) {
  let state = seed;
  const random = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (items) => items[random(items.length)];
  const canvas = document.querySelector('canvas');
  const point = (type, pointerId, { x, y }) =>
    canvas.dispatchEvent(
      new PointerEvent(type, { bubbles: true, pointerId, pointerType: 'touch', clientX: x, clientY: y }),
    );
  const anywhere = () => ({ x: random(innerWidth), y: random(innerHeight) });
  // Left alone: what runs for a minute, opens a layer over the canvas or another page, or saves a file.
  const ids = [
    'upto/',
    'share',
    'teachers',
    'why/article',
    '.*(pdf|export|import|print|replay-link)',
    ...alsoOff,
  ];
  const off = new RegExp(`^(${ids.join('|')})`);
  // The page would lay itself out to answer, which costs more than the event.
  const boxOf = (element) =>
    document.documentElement.matches('.scrolls')
      ? element.getBoundingClientRect()
      : new DOMRect(
          ...['left', 'top', 'width', 'height'].map((key) => Number.parseFloat(element.style[key])),
        );
  const usable = () =>
    [...document.querySelectorAll('#mirror button')].filter(({ dataset }) => !off.test(dataset.id));
  const isOff = ({ x, y }) =>
    [...document.querySelectorAll('#mirror [data-id]')].some((element) => {
      if (!off.test(element.dataset.id)) return false;
      const box = boxOf(element);
      return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    });

  const games = new Set();
  const missing = new Set();
  for (let event = 0; event < events; event++) {
    const kind = random(10);
    const finger = pick([1, 2, -7, 2 ** 31 - 1]);
    const target = pick(usable());
    const box = target && boxOf(target);
    const from = box && kind < 6 ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : anywhere();
    if (kind === 9) {
      const key = pick(['ArrowLeft', 'ArrowDown', 'ArrowUp', 'PageDown', 'Escape', 'Home', 's']);
      target?.focus();
      target?.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: key === 's' ? 'KeyS' : key, bubbles: true }),
      );
    } else if (!isOff(from)) {
      // As a real touch does.
      document.activeElement.blur();
      point('pointerdown', finger, from);
      const to = kind < 6 ? from : anywhere();
      point('pointermove', finger, to);
      if (kind !== 8) point(kind === 7 ? 'pointercancel' : 'pointerup', finger, to);
    }
    games.add(window.kavics.state().game);
    for (const key of document.getElementById('mirror').innerHTML.match(/\{\w+\.[\w.]+}/g) ?? [])
      missing.add(key);
    if (event % 50 === 0) await new Promise(requestAnimationFrame);
  }
  return { games: [...games], missing: [...missing] };
}
