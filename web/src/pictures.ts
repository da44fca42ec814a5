import type { Gallery } from './dobble/gallery';
import type { Engine } from './engine';
import { part } from './parts';
import type { Screen } from './protocol';
import { load } from './resources';

export const SYMBOL = 'symbol/';
/** A little more than the largest deck of pairs, so that the textures of words once typed do not pile up. */
const MOST_TEXTURES = 280;
/** Where cards turn up against the clock, so that no frame can spare the time for an upload. */
const RACE = '#/dobble/play';
/** Between two uploads, for input and frames. */
const UPLOAD_GAP_MS = 4;

/** Serves the engine's pictures. What draws them is loaded when the first is asked for. */
export class Pictures {
  private engine?: Engine;
  private loaded?: Gallery;
  private wanted: string[] = [];
  private batches = Promise.resolve();
  private laidOut = Promise.resolve();
  private making = Promise.resolve();
  private onIdle?: () => void;
  private uploaded = new Set<number>();
  /** Delivered, and perhaps not uploaded yet. */
  private readonly ahead = new Set<number>();
  private screen?: Screen;
  private uploadTimer = 0;

  readonly upload = (gl: WebGLRenderingContext, id: number): boolean => {
    this.uploaded.add(id);
    this.ahead.delete(id);
    const [oldest = id] = this.uploaded;
    if (this.uploaded.size > MOST_TEXTURES) {
      this.uploaded.delete(oldest);
      // This runs in the middle of a frame.
      queueMicrotask(() => this.engine?.send('forget-picture', oldest));
    }
    return this.loaded?.upload(gl, id) ?? false;
  };

  /** The result resolves once all that has been asked for is delivered, and its first cards are laid out. */
  serve(engine: Engine): () => Promise<void> {
    this.engine = engine;
    engine.listen(({ busy, screen }) => {
      if (!busy) this.onIdle?.();
      this.screen = screen ?? this.screen;
      if (!busy) this.uploadAhead();
    });
    return () => this.making.then(() => this.batches).then(() => this.laidOut);
  }

  waitFor(making: Promise<void>): void {
    this.making = making;
  }

  async gallery(): Promise<Gallery> {
    const { Gallery } = await part('gallery');
    this.loaded ??= new Gallery(load);
    return this.loaded;
  }

  /** Starts on what the usual deck needs, which would otherwise wait for the engine to ask. */
  fetchEarly(link: string): void {
    const [, view = 'play'] = /^#\/dobble(?:\/(\w+))?/.exec(link) ?? ['', ''];
    if (!view) return;
    const isUsualDeck = view === 'play' && !/[?&]((words|pairs|pictures|fill)=|symbols=[34])/.test(link);
    const packs = isUsualDeck ? ['pictures/0', 'pictures/1'] : view === 'play' ? [] : ['pictures/0'];
    void Promise.allSettled([this.gallery(), ...packs.map(load)]);
  }

  want(name: string): void {
    if (this.wanted.push(name) === 1) this.batches = this.batches.then(() => this.deliver());
  }

  /** One at a time. The reply to each upload leads to the next. */
  private uploadAhead(): void {
    if (this.screen?.wake === 0 || this.ahead.size === 0 || this.uploaded.size >= MOST_TEXTURES) return;
    this.uploadTimer ||= window.setTimeout(() => {
      this.uploadTimer = 0;
      const [id] = this.ahead;
      if (id === undefined || this.screen?.wake === 0) return;
      this.ahead.delete(id);
      this.engine?.send('prepare-picture', id);
    }, UPLOAD_GAP_MS);
  }

  private async deliver(): Promise<void> {
    const names = this.wanted.splice(0);
    const keys = names.map((name) => name.slice(SYMBOL.length));
    const all = await this.gallery()
      .then((gallery) => gallery.describe(keys))
      .catch(() => []);
    // An empty delivery tells the engine that it failed.
    for (const [index, name] of names.entries()) this.engine?.send('deliver', name, all[index] ?? '');
    for (const key of keys) {
      const id = this.loaded?.idOf(key);
      if (id !== undefined && this.screen?.link.startsWith(RACE)) this.ahead.add(id);
    }
    if (!this.engine?.send('update').busy || this.onIdle) return;
    this.laidOut = new Promise((resolve) => {
      this.onIdle = () => {
        this.onIdle = undefined;
        resolve();
      };
    });
  }
}
