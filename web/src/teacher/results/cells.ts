import { printPage, saveAs } from '../../hand-over';
import type { Context } from '../context';
import { copyBox } from '../copy';
import { button, html } from '../dom';

export type Cell = string | number;

/** A spreadsheet would run a cell that starts like a formula. */
const asText = (cell: Cell): string =>
  String(cell)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[=+@-]/, "'$&");

/** A table to copy and as a file. */
export function spreadsheet(context: Context, id: string, title: string, rows: Cell[][]): HTMLElement {
  const { words, language } = context;
  const lines = (cellOf: (text: string) => string, separator: string): string =>
    rows.map((row) => row.map((cell) => cellOf(asText(cell))).join(separator)).join('\r\n');
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  // Where the comma is the decimal mark, a spreadsheet expects semicolons. The first sign says that it is UTF-8.
  const separator = (0.5).toLocaleString(language).includes(',') ? ';' : ',';
  const save = (): void =>
    saveAs(new Blob([`\ufeff${lines(quoted, separator)}\r\n`], { type: 'text/csv' }), title, 'csv');
  const pasted = lines((text) => text.replace(/^"/, "'$&"), '\t');
  return html(
    'div',
    { class: 'line export screen-only' },
    copyBox(words, id, words.say('results.cells'), pasted),
    button(`${id}/file`, words.say('results.file'), save),
    button(`${id}/print`, words.say('print'), printPage),
  );
}
