// The opponents, the Grundy table, and the longest task while anything computes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { watchMemory } from '../browser/support/probes';
import { ROOT } from '../browser/support/server';
import { median, seconds } from './report';
import { tasksDuring } from './trace';

/** The time that a call of the page API takes, which includes the computer's reply and any table. */
function timeOf(page, call) {
  return page.evaluate(
    `(async () => { const start = performance.now(); await kavics.${call}; return performance.now() - start; })()`,
  );
}

const longestOf = (tasks) => tasks.reduce((most, { time }) => Math.max(most, time), 0);

const AT_THE_LIMIT = {
  queen: 'queen/play?from=99-98&you=second',
  split: 'split/play?heaps=2000&you=second',
  race: 'race/play?target=100000&said=33000&you=second',
  'Fibonacci nim': 'fibonacci/play?pile=100000&you=second',
  nim: 'nim/play?heaps=1000-999-998-997-996-995&you=second',
  'nim with 12 takes':
    'nim/play?heaps=1000-999-998-997-996-995&take=1.4.9.16.25.36.49.64.81.98.99.100&you=second',
  'three heaps of nim, last loses':
    'nim/play?heaps=30-30-30&take=1.2.3.4.5.6.7.8.9.10.11.12&last=loses&you=second',
  'one heap of nim, last loses': 'nim/play?heaps=1000&take=squares&last=loses&you=second',
  'the king, last loses': 'queen/play?from=99-98&piece=king&last=loses&you=second',
  'the queen, last loses': 'queen/play?from=99-98&last=loses&you=second',
  'the race times 9, last loses': 'race/play?target=100000&said=11000&times=9&last=loses&you=second',
  'Fibonacci nim times 9, last loses': 'fibonacci/play?pile=100000&times=9&last=loses&you=second',
  'eight coins': 'coins/play?n=8&goal=heads&moves=11111111',
  triangle: 'triangle/play?sides=4-6-9&handed=1',
};

const LAST_LOSES = {
  'split, last loses': 'split/play?heaps=50&last=loses&you=second',
};

/** Each is opened with an answer, so that it is both made and marked. */
const LARGEST_TASKS = {
  queen: 'queen/task?kind=move&from=99-98&moves=98-98',
  split: 'split/task?kind=move&heaps=2000&moves=2000-1',
  race: 'race/task?kind=move&target=100000&said=33000&moves=33001',
  'Fibonacci nim': 'fibonacci/task?kind=move&pile=100000&moves=2',
  nim: 'nim/task?kind=move&heaps=1000-999-998-997-996-995&moves=1000-2',
  'a proof': 'split/task?kind=prove&heaps=13&moves=13-5',
  coins: 'coins/task?kind=plan&n=8&goal=heads&maybe=00010001&moves=01010101',
  triangle: 'triangle/task?kind=fold&sides=4-6-9&moves=a',
  trick: 'trick/task?kind=lay&method=1&seed=1',
  Dobble: 'dobble/task?kind=finish&symbols=4&seed=1',
};

export async function opponentRows({ tablet, page }) {
  await watchMemory(page);
  await tablet.visit();
  const rows = [];
  for (const [name, start] of Object.entries(AT_THE_LIMIT)) {
    const time = await median(7, () => timeOf(page, `open('#/${start}&opponent=perfect')`));
    rows.push([`Opening at the limit, with the perfect reply: ${name}`, `${time.toFixed(1)} ms`]);
  }
  for (const [name, start] of Object.entries(LAST_LOSES)) {
    await tablet.visit(`#/${start.split('/')[0]}/play`);
    let time = 0;
    const tasks = await tasksDuring(page, async () => {
      time = await timeOf(page, `open('#/${start}&opponent=perfect')`);
    });
    const memory = await page.evaluate(() => memory.buffer.byteLength);
    const figures = `${time.toFixed(0)} ms, ${longestOf(tasks).toFixed(0)} ms, ${(memory / 1e6).toFixed(1)} MB`;
    rows.push([`A reply where the last move loses, its longest task and the memory: ${name}`, figures]);
  }
  for (const [name, link] of Object.entries(LARGEST_TASKS)) {
    const time = await median(7, () => timeOf(page, `open('#/${link}')`));
    rows.push([`Making and marking a task at the limit: ${name}`, `${time.toFixed(1)} ms`]);
  }
  return rows;
}

export async function grundyRows({ tablet, page }) {
  const plain = join(ROOT, 'build/plain_grundy');
  execFileSync('c++', [
    '-std=c++20',
    '-O3',
    '-march=native',
    join(__dirname, 'plain_grundy.cpp'),
    '-o',
    plain,
  ]);
  const rows = [];
  for (let power = 18; power <= 22; power++) {
    let sum = 0;
    const runs = power <= 20 ? 3 : 1;
    const native = await median(runs, () => {
      const began = performance.now();
      sum = Number(execFileSync(plain, [String(2 ** power)]));
      return performance.now() - began;
    });
    const time = await median(runs, async () => {
      await tablet.visit('#/split/play');
      await page.waitForTimeout(500);
      return timeOf(page, `open('#/split/explore?upto=${2 ** power}')`);
    });
    if ((await tablet.state()).grundy.sum !== sum) throw new Error(`The sums to 2^${power} differ`);
    rows.push([`Grundy values to 2^${power}: browser, plain native`, `${seconds(time)}, ${seconds(native)}`]);
  }
  return rows;
}

const JOBS = {
  'Grundy values to 2^20': ['#/split/explore?upto=1048576'],
  'the queen’s value map': ['#/queen/explore?tool=values'],
  'the graph of eight coins': ['#/coins/explore?tool=graph&n=8&goal=heads'],
  'holding out with seven coins': ['#/coins/explore?tool=holdout&n=7'],
  'a Dobble game of 12 symbols': ['#/dobble/play?players=4&symbols=12&seed=1'],
  'a PDF of 133 cards': ['#/dobble/make?symbols=12&seed=1', 'dobble/pdf'],
};

export async function taskRows({ tablet, page }) {
  const rows = [];
  for (const [name, [link, downloadButton]] of Object.entries(JOBS)) {
    await tablet.visit(`${/#\/\w+/.exec(link)}/why`);
    const tasks = await tasksDuring(page, async () => {
      await tablet.open(link);
      if (downloadButton) {
        await Promise.all([
          page.waitForEvent('download'),
          tablet.node(downloadButton).dispatchEvent('click'),
        ]);
      }
      await page.waitForTimeout(500);
    });
    rows.push([`The longest task: ${name}`, `${longestOf(tasks).toFixed(0)} ms`]);
  }
  return rows;
}

/** Opening one makes it, and lays its screen out. A link that differs only in its date needs no download. */
export async function todayRows({ tablet, page }) {
  const DAY = 86_400_000;
  const dates = Array.from({ length: 3653 }, (_, day) => new Date(Date.UTC(2027, 0, 1) + day * DAY));
  const links = dates.map((date) => `#/today?embed=1&date=${date.toISOString().slice(0, 10)}`);
  await tablet.visit(links[0]);
  for (const link of links.slice(0, 27)) await tablet.open(link);
  const timeAll = (all) =>
    page.evaluate(`(async () => {
      const times = [];
      for (const link of ${JSON.stringify(all)}) {
        const start = performance.now();
        await kavics.open(link);
        times.push(performance.now() - start);
      }
      return times;
    })()`);
  const first = await timeAll(links);
  // The better of two, since a collection of garbage may fall into any one of them.
  const times = (await timeAll(links)).map((time, day) => Math.min(time, first[day])).sort((a, b) => a - b);
  const [middle, most] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
  return [['Today’s puzzle, on every date of ten years', `median ${middle} ms, at most ${most} ms`]];
}

/** Each has a rule of its own, so that none can use what was found for another. */
function thirtyNimTasks(kind) {
  const items = Array.from({ length: 30 }, (_, index) => [
    `i${index + 1}`,
    `nim/task?kind=${kind}&heaps=30-30-30&take=1.2.3.4.5.6.7.8.9.${10 + (index % 3)}.${13 + Math.floor(index / 3)}&last=loses`,
  ]);
  return new URLSearchParams(items);
}

export async function lessonRows({ tablet, page }) {
  const rows = [];
  for (const kind of ['win', 'mark']) {
    for (const [name, view] of Object.entries({
      'a lesson': 'play?name=Anna',
      'its editor': 'make?numbers=own',
    })) {
      await tablet.visit('#/nim/why');
      const tasks = await tasksDuring(page, async () => {
        await tablet.open(`#/lesson/${view}&${thirtyNimTasks(kind)}`);
        await tablet
          .node(view.startsWith('play') ? 'stage' : 'teacher/editor/title')
          .waitFor({ state: 'attached', timeout: 120_000 });
      });
      rows.push([
        `The longest task with 30 “${kind}” tasks of Nim, last loses: ${name}`,
        `${longestOf(tasks).toFixed(0)} ms`,
      ]);
    }
  }
  return rows;
}
