import type { Gallery } from './dobble/gallery';
import type { Engine } from './engine';
import { part } from './parts';
import { load } from './resources';

export const SYMBOL = 'symbol/';
/** A little more than the largest deck, so that the textures of words once typed do not pile up. */
const MOST_TEXTURES = 160;

/** Serves the engine's pictures. What draws them is loaded when the first is asked for. */
export class Pictures {
  private engine?: Engine;
  private loaded?: Gallery;
  private wanted: string[] = [];
  private batches = Promise.resolve();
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

  /** The result resolves once all that has been asked for is delivered. */
  serve(engine: Engine): () => Promise<void> {
    this.engine = engine;
    return () => this.batches;
  }

  async gallery(): Promise<Gallery> {
    const { Gallery } = await part('gallery');
    this.loaded ??= new Gallery(load);
    return this.loaded;
  }

  want(name: string): void {
    if (this.wanted.push(name) === 1) this.batches = this.batches.then(() => this.deliver());
  }

  private async deliver(): Promise<void> {
    const names = this.wanted.splice(0);
    const gallery = this.gallery();
    const describe = async (name: string) => (await gallery).describe(name.slice(SYMBOL.length));
    // An empty delivery tells the engine that it failed.
    const all = await Promise.all(names.map((name) => describe(name).catch(() => new Uint8Array())));
    for (const [index, name] of names.entries()) this.engine?.send('deliver', name, all[index] ?? '');
    this.engine?.send('update');
  }
}
