// A link's scene as a picture on the page. src/app/poster.h draws it, and the engine's renderer paints it into a
// framebuffer of this file's, so the screen's own picture stays as it is.
import { breathe } from '../breath';
import type { Engine } from '../engine';
import { html } from './dom';

/** The engine's lengths on paper. Its smallest type is then 7 points. */
const MM = 0.18;
const PRINTED_PIXELS_PER_MM = 12;
const THUMBNAIL_RATIO = 1;
/** Between two tries, while pictures or a lost GL context are on their way. */
const PATIENCE_MS = 50;
const WHITE = 0xffffffff;
/** White pixels round a picture. A PDF reader that scales it down may drop its outermost ones. */
const RIM = 3;

interface Poster {
  link: string;
  /** From 0. */
  round: number;
  isKey: boolean;
}

/** What `draw-poster` answers with. */
interface Drawn {
  width: number;
  height: number;
  waiting: boolean;
}

/** Runs `render` with a framebuffer bound. The rows come bottom first. */
function capture(gl: WebGLRenderingContext, { width, height }: Drawn, render: () => void): Uint32Array {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindTexture(gl.TEXTURE_2D, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  render();
  const pixels = new Uint32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return pixels;
}

/** The right way up, and without the white round it, such as the room that buttons have on a screen. */
function trimmed(pixels: Uint32Array, width: number): ImageData {
  let [left, right, first, last] = [width, 0, -1, 0];
  for (let row = 0; row * width < pixels.length; row++) {
    let [from, to] = [0, width - 1];
    while (from < width && pixels[row * width + from] === WHITE) from++;
    if (from === width) continue;
    while (pixels[row * width + to] === WHITE) to--;
    [left, right, first, last] = [Math.min(left, from), Math.max(right, to), first < 0 ? row : first, row];
  }
  if (first < 0) return new ImageData(1, 1);
  const image = new ImageData(right - left + 1 + 2 * RIM, last - first + 1 + 2 * RIM);
  const kept = new Uint32Array(image.data.buffer).fill(WHITE);
  for (let row = first; row <= last; row++)
    kept.set(
      pixels.subarray(row * width + left, row * width + right + 1),
      (last - row + RIM) * image.width + RIM,
    );
  return image;
}

/** Draws one poster after another, and lets input through in between. */
export class Posters {
  private queue = Promise.resolve();
  private readonly thumbnails = new Map<string, HTMLCanvasElement>();
  private readonly sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.onSight.get(target)?.();
  });
  private readonly onSight = new Map<Element, () => void>();

  constructor(private readonly engine: Engine) {}

  /** Resolves once all that have been asked for are drawn. */
  get drawn(): Promise<void> {
    return this.queue;
  }

  /** It must be on the page before this task ends. `scale` is 1 on a worksheet, and less in a key. */
  printed(poster: Poster, description: string, scale: number): HTMLCanvasElement {
    const canvas = html('canvas', {
      class: 'poster',
      width: 0,
      height: 0,
      role: 'img',
      'aria-label': description,
    });
    this.queue = this.queue.then(async () => {
      await this.fill(canvas, poster, MM * scale * PRINTED_PIXELS_PER_MM);
      canvas.style.width = `${canvas.width / PRINTED_PIXELS_PER_MM}mm`;
    });
    return canvas;
  }

  /** It is drawn when it first comes into view. `place` tells apart those of one link that are on show at once. */
  thumbnail(link: string, place = ''): HTMLCanvasElement {
    const known = this.thumbnails.get(place + link);
    if (known) return known;
    const canvas = html('canvas', {
      class: 'thumbnail screen-only',
      width: 0,
      height: 0,
      'aria-hidden': 'true',
    });
    this.thumbnails.set(place + link, canvas);
    this.onSight.set(canvas, () => {
      this.queue = this.queue.then(async () => {
        if (canvas.width === 0) await this.fill(canvas, { link, round: 0, isKey: false }, THUMBNAIL_RATIO);
      });
    });
    this.sight.observe(canvas);
    return canvas;
  }

  /** Gives up once the canvas has left the page. */
  private async fill(
    canvas: HTMLCanvasElement,
    { link, round, isKey }: Poster,
    ratio: number,
  ): Promise<void> {
    for (await breathe(); canvas.isConnected; await new Promise((wake) => setTimeout(wake, PATIENCE_MS))) {
      // Whichever canvas the engine draws on has this id.
      const gl = document.querySelector<HTMLCanvasElement>('#canvas')?.getContext('webgl');
      if (!gl || gl.isContextLost()) continue;
      const drawn = this.engine.send('draw-poster', link, round, isKey, ratio).answer as Drawn | undefined;
      if (!drawn) return;
      if (drawn.waiting) continue;
      const pixels = capture(gl, drawn, () => this.engine.send('render-poster'));
      if (gl.isContextLost()) continue;
      const image = trimmed(pixels, drawn.width);
      Object.assign(canvas, { width: image.width, height: image.height });
      canvas.getContext('2d')?.putImageData(image, 0, 0);
      return;
    }
  }
}
