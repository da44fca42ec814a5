import type { Gallery } from './dobble/gallery';
import type { Engine } from './engine';
import { part } from './parts';
import { load } from './resources';

export const SYMBOL = 'symbol/';
/** A little more than the largest deck of pairs, so that the textures of words once typed do not pile up. */
const MOST_TEXTURES = 280;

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

  readonly upload = (gl: WebGLRenderingContext, id: number): boolean => {
    this.uploaded.add(id);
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
    engine.listen(({ busy }) => busy || this.onIdle?.());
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

  private async deliver(): Promise<void> {
    const names = this.wanted.splice(0);
    const keys = names.map((name) => name.slice(SYMBOL.length));
    const all = await this.gallery()
      .then((gallery) => gallery.describe(keys))
      .catch(() => []);
    // An empty delivery tells the engine that it failed.
    for (const [index, name] of names.entries()) this.engine?.send('deliver', name, all[index] ?? '');
    if (!this.engine?.send('update').busy || this.onIdle) return;
    this.laidOut = new Promise((resolve) => {
      this.onIdle = () => {
        this.onIdle = undefined;
        resolve();
      };
    });
  }
}
