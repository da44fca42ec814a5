// The bullets, numbers and letters that count a list's items and are no part of them.
import { type Row, share } from './cells';
import { isTitle } from './headings';

/** Word's own bullets are letters of a symbol font, and arrive from the private use area. */
const BULLET =
  /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►▸✓✔☐☑❖◆◇✅→⇒①-⑳\uf000-\uf0ff]\s*|(?:- )?\[[ x]\]\s+|[-*+–—>]\s+|[o§Øü]\t\s*|[-*–](?=\p{L}))/u;
const BRACKETED = /^[([]?(?:\d{1,4}|\p{L}|[ivxIVX]+)\.?[)\]]\s*(?![\s+×·*/=:−-])/u;
const DOTTED = /^(?:\d{1,4} ?\.)+(?:\s+|(?!\d))|^\d+(?:\.\d+)+\t\s*(?=\p{L})/u;
/** These also begin "A. Lincoln" and "3 apples", so they are markers only if they count. */
const COUNTING = /^(?:([a-z]|[ivx]+)\.\s*(?!.\.)|#?(\d{1,4})(?: *[-–:] *| +)(?=\p{L}{2}))/iu;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

/** Whether they run 1, 2, 3 … from anywhere, in any order, and with a few left out. */
function counts(numbers: number[]): boolean {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const steps = sorted.slice(1).map((number, index) => number - (sorted[index] ?? 0));
  return share(steps, (step) => step === 1) >= 0.5 || share(steps, (step) => step <= 3) === 1;
}

function isCounted(lines: string[]): boolean {
  const labels = lines.flatMap((line) => COUNTING.exec(line)?.slice(1).find(Boolean)?.toLowerCase() ?? []);
  const isRoman = labels.every((label) => ROMAN.includes(label));
  const placeOf = (label: string) => (isRoman ? ROMAN.indexOf(label) : Number(label) || label.charCodeAt(0));
  const rests = new Set(lines.map((line) => line.replace(COUNTING, '')));
  return counts(labels.map(placeOf)) && rests.size >= 0.75 * lines.length;
}

export interface Unmarked {
  lines: string[];
  /** The first marker. */
  example: string;
  /** Lines with no marker that head the list or a part of it. */
  titles: string[];
}

/** Undefined unless about half of the lines have a marker. */
export function unmarked(all: string[], keepsTitles: boolean): Unmarked | undefined {
  const lines = all.map((line) => line.trimStart()).filter(Boolean);
  const forms = [BULLET, BRACKETED, DOTTED, ...(isCounted(lines) ? [COUNTING] : [])];
  const markers = lines.map((line) => forms.map((form) => form.exec(line)?.[0]).find(Boolean) ?? '');
  // The number of "3. lecke" is its own, unless the next line counts on from it.
  const [opening = '', next = ''] = lines;
  if (
    /^\d+\. ?\p{L}+:?$/u.test(opening) &&
    isTitle(opening) &&
    Number.parseInt(next, 10) !== Number.parseInt(opening, 10) + 1
  )
    markers[0] = '';
  const rests = lines.map((line, index) => line.slice(markers[index]?.length));
  const items = rests.filter((rest, index) => markers[index] && /^[^,;]/.test(rest));
  const first = markers.findIndex(Boolean);
  // In "1. osztály, 2. osztály" the numbers are all that tells the words apart.
  const staysDistinct = new Set(items).size > items.length / 2;
  if (
    items.length < Math.min(lines.length, 2) ||
    items.length < (lines.length - Math.min(first, 3)) / 2 ||
    !staysDistinct
  )
    return undefined;

  const example = markers[first]?.trim() ?? '';
  const startsAgain = (index: number) => /[\p{L}\d]/u.test(example) && markers[index]?.trim() === example;
  const heads = (line: string, index: number): boolean =>
    !keepsTitles && !markers[index] && (index < first || isTitle(line) || startsAgain(index + 1));
  return { lines: rests.filter((rest, index) => !heads(rest, index)), example, titles: lines.filter(heads) };
}

/** Whether the first column only numbers the rows. */
export function isNumbered(rows: Row[]): boolean {
  const numbered = rows.filter(
    ([first = '', ...rest]) => /^#?\d+[.)]?$/.test(first) && /\p{L}|\d ?[×·*+/−]/u.test(rest.join()),
  );
  const isSum = numbered.every((row) => !/\p{L}{2}/u.test(row.join()));
  const numbers = numbered.map(([first = '']) => Number(first.replace(/\D/g, '')));
  if (numbered.length === 0 || numbered.length < rows.length / 2) return false;
  // Beside sums, "2, 4, 6" are more likely their answers.
  if (isSum) return numbers.every((number, index) => number === index + 1);
  return rows.length === 1 ? rows[0]?.filter((cell) => /^\d+$/.test(cell)).length === 1 : counts(numbers);
}

/** Text that is copied from a PDF often has "1. red 2. green 3. blue", or each marker on a line of its own. */
export function itemsOnOwnLines(copied: string): string {
  const text = copied.replace(/^(\d+[.)]|[•\uf0b7]) *\n(?=\p{L})/gmu, '$1 ');
  const markers = [...text.matchAll(/(?:^|[ ,;])(\d+)[.)] +\p{L}/gmu)].map((found) => Number(found[1]));
  const isInline = markers.length > 2 && markers.length > text.trim().split('\n').length && counts(markers);
  return (isInline ? text.replace(/[ ,;]+(?=\d+[.)] +\p{L})/gu, '\n') : text).replace(/^(•.*)$/gm, (line) =>
    line.replace(/ +•/g, '\n•'),
  );
}
