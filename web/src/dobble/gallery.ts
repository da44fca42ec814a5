import { type Art, blankCanvas, coverage, pathArt } from './art';
import { bitmapArt } from './bitmap-art';
import { breathe } from './breath';
import { Library } from './library';
import { type Fill, PACK_ENDS } from './packs';
import { wordArt } from './word-art';

/** As in src/games/dobble/model/shape.h. */
const MASK = 80;
/** WebGL 1 makes mipmaps only for powers of two. */
const TEXTURE = 256;
/** A word whose em is a smaller share of its width than this gets a larger texture. */
const FINE_PRINT = 0.3;

/** Turns the key of a symbol into a drawing, a mask for the layout and a texture. */
export class Gallery {
  readonly library = new Library();
  private readonly packs = new Map<number, Fill[][]>();
  private readonly ids = new Map<string, number>();
  /** By PictureId, less one. */
  private readonly arts: Art[] = [];

  private readonly canvases = new Map<number, CanvasRenderingContext2D>();

  constructor(private readonly load: (name: string) => Promise<Uint8Array>) {}

  /** The resources that src/games/dobble/view/gallery.h describes. An empty one says that it failed. */
  async describe(keys: string[]): Promise<Uint8Array[]> {
    const artOf = (key: string) => this.art(key).catch(() => undefined);
    // Pictures are waited for side by side. Words only take work, so they are made one by one.
    const pictures = await Promise.all(keys.map((key) => (key.startsWith('w') ? undefined : artOf(key))));
    const all = [];
    for (const [index, key] of keys.entries()) {
      await breathe();
      const art = key.startsWith('w') ? await artOf(key) : pictures[index];
      all.push(art ? this.resource(key, art) : new Uint8Array());
    }
    return all;
  }

  private resource(key: string, art: Art): Uint8Array {
    const id = this.ids.get(key) ?? this.arts.push(art);
    this.ids.set(key, id);

    const context = this.wiped(MASK);
    (art.cover ?? art.paint)(context, MASK);
    const mask = coverage(context);
    const header = [id & 255, id >> 8, Math.min(Math.ceil((art.letter ?? 0) * 255), 255)];
    const name = new TextEncoder().encode(art.picture?.name ?? '');
    const bytes = new Uint8Array(header.length + MASK * MASK + name.length);
    bytes.set(header);
    bytes.set(name, header.length + MASK * MASK);
    bytes.set(mask, header.length);
    return bytes;
  }

  /** Fills the bound texture. It draws afresh, and so works again after a lost context. */
  upload(gl: WebGLRenderingContext, id: number): boolean {
    const art = this.arts[id - 1];
    if (!art) return false;
    const side = (art.letter ?? 1) < FINE_PRINT ? 2 * TEXTURE : TEXTURE;
    const context = this.wiped(side);
    art.paint(context, side);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return true;
  }

  /** Making a canvas takes longer than drawing a symbol on it, so there is one of each size. */
  private wiped(side: number): CanvasRenderingContext2D {
    const context = this.canvases.get(side) ?? blankCanvas(side);
    this.canvases.set(side, context);
    context.clearRect(0, 0, side, side);
    return context;
  }

  async art(key: string): Promise<Art> {
    const known = this.arts[(this.ids.get(key) ?? 0) - 1];
    if (known) return known;
    const rest = key.slice(1);
    if (key.startsWith('w')) return wordArt(rest);
    if (key.startsWith('p')) return bitmapArt(await this.library.picture(rest), TEXTURE);
    return pathArt(await this.builtIn(Number(rest) - 1));
  }

  private async builtIn(index: number): Promise<Fill[]> {
    const pack = PACK_ENDS.findIndex((end) => index < end);
    const bytes = await this.load(`pictures/${pack}`);
    if (!this.packs.has(pack)) this.packs.set(pack, JSON.parse(new TextDecoder().decode(bytes)));
    const fills = this.packs.get(pack)?.[index - (PACK_ENDS[pack - 1] ?? 0)];
    if (!fills) throw new Error(`There is no picture ${index + 1}`);
    return fills;
  }
}
