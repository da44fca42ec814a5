// Results at its limits: 200 pupils with 30 tasks each, and no two with the same answer to any of them.
import { median, seconds } from './report';

const PUPILS = 200;
const ITEMS = 30;
/** Each with a wrong answer and a right one. */
const TASKS = [
  ['queen/task?kind=move&from=11-15', '11-14', '9-15'],
  ['split/task?kind=move&heaps=13', '13-1', '13-5'],
  ['race/task?kind=rung&target=100', '50', '33'],
  ['fibonacci/task?kind=mark&upto=9', '2-3', '2-3-5-8'],
  ['fibonacci/task?kind=win&pile=4', '2.again', '1'],
  ['queen/task?kind=mark&upto=7', 'none', 'none'],
];

function linkOf(pupil) {
  const keys = Array.from({ length: ITEMS }, (_, index) => {
    const [task, wrong, right] = TASKS[index % TASKS.length];
    const moves = [...Array(pupil % 3).fill(wrong), right].join('.');
    // The count of hints differs, so that no mark can be taken from another pupil's.
    return `i${index + 1}=${encodeURIComponent(`${task}&seed=${index}`)}&a${index + 1}=${moves}&h${index + 1}=${pupil}`;
  });
  return `#/lesson/play?name=Pupil%20${pupil}&${keys.join('&')}`;
}

export async function markingRows({ tablet, page }) {
  const paste = Array.from({ length: PUPILS }, (_, pupil) => linkOf(pupil)).join('\n');
  const time = await median(3, async () => {
    await tablet.visit('#/?sheet=results');
    await tablet.node('teacher/paste').waitFor();
    // The clock starts after the browser has laid the pasted text out, and stops once the grid has been drawn.
    const took = await page.evaluate(`(async () => {
      const box = document.querySelector('[data-id="teacher/paste"]');
      const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      box.value = ${JSON.stringify(paste)};
      await drawn();
      const start = performance.now();
      box.dispatchEvent(new Event('input'));
      // Asking on every frame would make the page draw frames that it has no need of.
      while (!document.querySelector('[data-pupil], [role=alert]'))
        await new Promise((resolve) => setTimeout(resolve, 20));
      await drawn();
      return performance.now() - start;
    })()`);
    const marks = await page.locator('[data-pupil] .mark').count();
    if (marks !== PUPILS * ITEMS)
      throw new Error(await page.getByRole('alert').locator('p').first().innerText());
    await page.evaluate('localStorage.clear()');
    return took;
  });
  return [[`Marking ${PUPILS} pupils of ${ITEMS} tasks, until the grid is drawn`, seconds(time)]];
}
