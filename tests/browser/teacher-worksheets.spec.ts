import { execFileSync } from 'node:child_process';
import { expect, test } from './support/fixtures';
import { GAMES } from './support/server';
import { control, openTab, scan } from './teacher-support';

// A printed QR code is too small to read from an ordinary screen's pixels.
test.use({ deviceScaleFactor: 2 });

const range = (from, to) => Array.from({ length: Math.max(to - from + 1, 0) }, (_, index) => from + index);
const numbers = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** Whether the mover wins, by searching the game tree. */
function solver(options) {
  const known = new Map();
  const wins = (position) => {
    const key = String(position);
    if (!known.has(key))
      known.set(
        key,
        options(position).some((next) => !wins(next)),
      );
    return known.get(key);
  };
  return wins;
}
const winner = (firstWins) => (firstWins ? 'First' : 'Second');

/** Each exercise of the key, as its rows of cells and its answer in words. */
async function readKey(tablet, game) {
  await control(tablet, 'game').selectOption(game);
  return control(tablet, 'key')
    .locator('li')
    .evaluateAll((exercises) =>
      exercises.map((exercise) => ({
        rows: [...exercise.querySelectorAll('tr')].map((row) =>
          [...row.querySelectorAll('td')].map(
            (cell) => cell.querySelector('svg')?.ariaLabel ?? cell.textContent,
          ),
        ),
        answer: exercise.querySelector('p.answer')?.textContent,
      })),
    );
}

function expectRows({ rows }, solve, read = (cell) => cell) {
  expect(rows.length).toBeGreaterThan(1);
  for (let row = 0; row < rows.length; row += 2)
    expect(rows[row + 1].map(read)).toEqual(rows[row].map((cell) => solve(...numbers(cell))));
}

for (const [language, format] of [
  ['en', 'A4'],
  ['hu', 'Letter'],
]) {
  test(`each worksheet is one ${format} page and its key another, in ${language}`, async ({
    tablet,
    page,
  }) => {
    // The same server, under a name that earns the worksheet its QR code.
    tablet.url = tablet.url.replace('127.0.0.1', 'school.localhost');
    await openTab(tablet, 'worksheets', language);
    expect(await scan(control(tablet, 'sheet').locator('.qr'))).toBe(
      `${tablet.url}#/split/play?lang=${language}`,
    );
    for (const game of GAMES) {
      await control(tablet, 'game').selectOption(game);
      expect((await control(tablet, 'sheet').locator('.answer').allTextContents()).join('')).toBe('');
      const input = await page.pdf({ format });
      const pages = execFileSync('pdftotext', ['-', '-'], { input }).toString().split('\f').slice(0, -1);
      expect(pages.length, game).toBe(2);
      expect(pages.join()).not.toContain('{');
      expect(pages[1]).toMatch(/^Kavics · (Answer key|Megoldókulcs)/);
    }
  });
}

test('the keys of the games for two agree with a search', async ({ tablet }) => {
  await openTab(tablet, 'worksheets');
  const steps = ([x, y]) =>
    range(1, 30)
      .flatMap((by) => [
        [x - by, y],
        [x, y - by],
        [x - by, y - by],
      ])
      .filter(([a, b]) => a >= 0 && b >= 0);
  const queenWins = solver(steps);
  const [board, moves, pairs] = await readKey(tablet, 'queen');
  for (const [y, ...cells] of board.rows.slice(0, -1)) {
    expect(cells).toEqual(range(0, 10).map((x) => (queenWins([x, Number(y)]) ? '' : '★')));
  }
  expectRows(
    moves,
    (x, y) =>
      steps([x, y])
        .filter((to) => !queenWins(to))
        .map((to) => `(${to.join(', ')})`)
        .sort(),
    (cell) => (cell.match(/\(.*?\)/g) ?? []).sort(),
  );
  const cold = range(1, 16).flatMap((x) =>
    range(x + 1, 30)
      .filter((y) => !queenWins([x, y]))
      .map((y) => [x, y]),
  );
  expect(pairs.rows[0].map((x, index) => [Number(x), Number(pairs.rows[1][index])])).toEqual(cold);

  const coldNumbers = (target) => {
    const found = [];
    for (let said = target; said > 0; said--) if (!found.some((next) => next <= 3 * said)) found.push(said);
    return found;
  };
  const [targets, hundred, thousand, , bands] = await readKey(tablet, 'race');
  expectRows(targets, (target) => winner(coldNumbers(target).includes(1)));
  for (const { rows } of [hundred, thousand]) {
    const found = coldNumbers(Number(rows[0][0]));
    expect(rows).toEqual([found.map(String), [winner(found.includes(1))]]);
  }
  expect(range(...numbers(bands.answer).slice(0, 2))).toEqual(
    range(100, 300).filter((target) => coldNumbers(target).includes(1)),
  );

  const pileWins = solver(([left, cap]) =>
    range(1, Math.min(left, cap)).map((take) => [left - take, 2 * take]),
  );
  const [piles, pattern, forms, takes] = await readKey(tablet, 'fibonacci');
  expectRows(piles, (pile) => winner(pileWins([pile, pile - 1])));
  const fibonacci = range(1, 100).filter((pile) => !pileWins([pile, pile - 1]));
  expect(numbers(pattern.answer).slice(0, -1)).toEqual(fibonacci);
  const greedy = (left) =>
    fibonacci
      .filter((term) => term <= left)
      .slice(-1)
      .flatMap((term) => [term, ...greedy(left - term)]);
  expectRows(forms, greedy, numbers);
  expectRows(
    takes,
    (pile) => range(1, pile - 1).filter((take) => !pileWins([pile - take, 2 * take])),
    numbers,
  );

  const cuts = (heap) => range(1, Math.floor((heap - 1) / 2)).map((part) => [part, heap - part]);
  const heapsWin = solver((heaps) =>
    heaps.flatMap((heap, index) => cuts(heap).map((cut) => heaps.toSpliced(index, 1, ...cut).sort())),
  );
  const [equal, , unequal, winning, guess] = await readKey(tablet, 'split');
  expectRows(equal, (heap) => winner((heap - 1) % 2 === 1));
  expectRows(unequal, (heap) => winner(heapsWin([heap])));
  expectRows(
    winning,
    (heap) =>
      cuts(heap)
        .filter((cut) => !heapsWin(cut))
        .flat(),
    numbers,
  );
  const exception = [4, 7, 10, 13, 16].find((heap) => heapsWin([heap]));
  expect(numbers(guess.answer)).toEqual([
    exception,
    ...cuts(exception)
      .filter((cut) => !heapsWin(cut))
      .flat(),
  ]);
});

test('the keys of the other games hold when they are played out', async ({ tablet }) => {
  await openTab(tablet, 'worksheets');
  const turns = (coins) => range(0, 3).map((by) => ((coins << by) | (coins >> (4 - by))) & 15);
  const flipped = (all, flip) =>
    [...new Set(all.flatMap((coins) => turns(coins ^ flip)))].filter((coins) => coins % 15 !== 0);
  const isSure = (all, flips) =>
    all.length === 0 || (flips > 0 && [1, 3, 5].some((flip) => isSure(flipped(all, flip), flips - 1)));
  const [patterns, , plan] = await readKey(tablet, 'coins');
  patterns.rows[0].forEach((pattern, index) => {
    const alike = [...new Set(turns(Number.parseInt(pattern, 2)).flatMap((coins) => [coins, coins ^ 15]))];
    const fewest = range(1, 7).find((flips) => isSure(alike, flips));
    expect([patterns.rows[1][index], patterns.rows[2][index]]).toEqual([
      String(alike.length),
      String(fewest),
    ]);
  });
  expect(plan.rows[0].reduce((all, flip) => flipped(all, Number.parseInt(flip, 2)), range(1, 14))).toEqual(
    [],
  );
  expect(isSure(range(1, 14), plan.rows[0].length - 1)).toBe(false);

  const keeps = (a, b) => Math.max(a, b) / (a + b);
  const least = (a, b, c) => Math.min(keeps(a, b), keeps(b, c), keeps(a, c));
  const [folds, office, best] = await readKey(tablet, 'triangle');
  expect(folds.rows[1]).toEqual([keeps(5, 7), keeps(4, 7), keeps(4, 5)].map((share) => share.toFixed(3)));
  expectRows(office, (...sides) => least(...sides).toFixed(3));
  const shares = range(1, 20).flatMap((a) =>
    range(a, 20).flatMap((b) => range(b, Math.min(a + b - 1, 20)).map((c) => least(a, b, c))),
  );
  expect(least(...numbers(best.answer))).toBe(Math.max(...shares));

  const cards = (cell) =>
    [...cell.matchAll(/(10|\w)([♣♦♥♠])/g)].map(
      ([, rank, suit]) => '♣♦♥♠'.indexOf(suit) * 13 + 'A23456789TJQK'.indexOf(rank.replace('10', 'T')),
    );
  const named = ([first, ...rest]) => {
    const order = rest.map((card) => rest.filter((other) => other < card).length).join('');
    return (
      first - (first % 13) + ((first + ['012', '021', '102', '120', '201', '210'].indexOf(order) + 1) % 13)
    );
  };
  const [, magician, assistant] = await readKey(tablet, 'trick');
  expect(magician.rows[1].flatMap(cards)).toEqual(magician.rows[0].map(cards).map(named));
  expect(assistant.rows[1].map(cards).map((shown) => [...shown, named(shown)].sort((a, b) => a - b))).toEqual(
    assistant.rows[0].map(cards),
  );

  const common = (one, other) => one.filter((symbol) => other.includes(symbol));
  const [match, complete] = await readKey(tablet, 'dobble');
  expect(match.rows[2].map(numbers)).toEqual(
    match.rows[0].map((card, index) => common(numbers(card), numbers(match.rows[1][index]))),
  );
  const deck = range(0, 6).map((card) => complete.rows.map((row) => Number(row[card])));
  for (const card of deck.slice(4)) {
    const fits = (last) =>
      deck.every((other) => other === card || common([card[0], card[1], last], other).length === 1);
    expect(range(1, 7).filter(fits)).toEqual([card[2]]);
  }
});
