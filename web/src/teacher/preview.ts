// What every page that is printed has: its heading, and its preview with Print.
import { printPage } from '../hand-over';
import type { Context } from './context';
import { button, type Child, html, refill } from './dom';
import type { Words } from './words';

/** The width of `.paper`, in pixels. */
const PAPER = (206 * 96) / 25.4;
const USUAL_EM = 17;

/** `sort` follows the product's name, over the title. */
export function paperHeading(words: Words, sort: string, title: string, ...rest: Child[]): HTMLElement {
  const brand = html('p', { class: 'brand' }, `${words.any('app.name')} · ${sort}`);
  return html('div', { class: 'heading' }, html('div', {}, brand, html('h2', {}, title)), ...rest);
}

export const nameLine = (words: Words): HTMLElement => html('p', { class: 'name' }, words.say('sheet.name'));

export class Preview {
  readonly controls: HTMLElement;
  readonly desk: HTMLElement;
  private readonly print: HTMLButtonElement;

  constructor(
    private readonly context: Context,
    label: string,
    ...controls: Child[]
  ) {
    this.print = button('print', context.words.say('print'), printPage, 'primary');
    this.controls = html('div', { class: 'settings screen-only' }, ...controls, this.print);
    this.desk = html('div', { class: 'desk', tabindex: 0, role: 'group', 'aria-label': label });
    // The printed page, as large as the text round it but never wider than the controls.
    new ResizeObserver(() => {
      if (this.controls.offsetWidth === 0) return;
      const wanted = Number.parseFloat(getComputedStyle(this.controls).fontSize) / USUAL_EM;
      this.desk.style.setProperty('--fit', String(Math.min((this.controls.offsetWidth - 1) / PAPER, wanted)));
    }).observe(this.controls);
  }

  /** Print waits for their pictures. */
  show(...papers: Child[]): void {
    // Safari limits the memory of all canvases together, and is slow to take back that of old ones.
    for (const canvas of this.desk.querySelectorAll('canvas')) canvas.width = 0;
    refill(this.desk, ...papers);
    const shown = this.desk.firstChild;
    this.print.disabled = true;
    void this.context.posters.drawn.then(() => {
      if (shown === this.desk.firstChild) this.print.disabled = false;
    });
  }
}
