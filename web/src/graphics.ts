import type { Engine } from './engine';
import { isFramed } from './framed';

/** How long a browser gets to give a lost context back by itself. */
const PATIENCE_MS = 1500;
/** It draws the text, so without it the engine can say nothing. */
const PLAIN_SHADER = 'plain.frag';

/**
 * Outlives the GL context. iOS drops contexts, and a page of embeds may need more than a browser allows at
 * once. So an embed keeps a copy of its last picture, and takes a new context only when it must draw again.
 */
export class Graphics {
  private surface: HTMLCanvasElement;
  private readonly still = document.createElement('canvas');
  private isLost = false;
  private patience = 0;

  /** `canvas` stays in place to take the touches, even once another has taken over the drawing. */
  constructor(
    private readonly engine: Engine,
    private readonly canvas: HTMLCanvasElement,
    private readonly onBlind: () => void,
  ) {
    this.surface = canvas;
    this.still.className = 'understudy';
    this.watch(canvas);
    if (!isFramed) return;
    new IntersectionObserver((entries) => entries.pop()?.isIntersecting || this.release()).observe(canvas);
    // A frame that has been removed is slow to be collected, and Safari limits the memory of all canvases.
    addEventListener('pagehide', ({ persisted }) => {
      if (persisted) return;
      this.release();
      for (const picture of [this.surface, this.still]) picture.width = 0;
    });
  }

  draw(): void {
    if (isFramed && !this.hasContext()) this.replaceSurface();
    const { screen, moving, unlinked } = this.engine.send('frame');
    // Nothing links in a context that is lost.
    if (unlinked && this.hasContext()) {
      if (unlinked === PLAIN_SHADER) this.onBlind();
      else this.engine.send('warn', 'app.no_drawing');
    }
    if (!isFramed || moving || screen?.wake === 0 || this.surface.width === 0) return;
    Object.assign(this.still, { width: this.surface.width, height: this.surface.height });
    this.still.getContext('2d')?.drawImage(this.surface, 0, 0);
  }

  /** The canvas that is drawn on, with a picture that lasts for this task. */
  picture(): HTMLCanvasElement {
    this.draw();
    return this.surface;
  }

  private hasContext(): boolean {
    return !this.surface.getContext('webgl')?.isContextLost();
  }

  private release(): void {
    this.surface.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private watch(surface: HTMLCanvasElement): void {
    surface.addEventListener('webglcontextlost', (event) => {
      if (surface !== this.surface) return;
      this.setLost(true);
      if (isFramed) return;
      // Without this the browser never gives the context back.
      event.preventDefault();
      this.patience = window.setTimeout(() => this.replaceSurface(), PATIENCE_MS);
    });
    surface.addEventListener('webglcontextrestored', () => {
      if (surface === this.surface) this.resume();
    });
  }

  private setLost(isLost: boolean): void {
    if (isLost === this.isLost) return;
    this.isLost = isLost;
    this.surface.style.opacity = isLost ? '0' : '';
    if (isLost && isFramed) this.canvas.before(this.still);
    else this.still.remove();
  }

  private replaceSurface(): void {
    const fresh = document.createElement('canvas');
    const { id, width, height } = this.surface;
    Object.assign(fresh, { id, width, height, className: 'understudy' });
    fresh.setAttribute('aria-hidden', 'true');
    this.canvas.style.opacity = '0';
    // SDL finds its canvas by id.
    this.canvas.removeAttribute('id');
    if (this.surface !== this.canvas) this.surface.remove();
    this.canvas.before(fresh);
    this.surface = fresh;
    this.watch(fresh);
    this.engine.drawOn(fresh);
    this.resume();
  }

  private resume(): void {
    clearTimeout(this.patience);
    this.setLost(false);
    this.engine.send('rebuild-graphics');
  }
}
