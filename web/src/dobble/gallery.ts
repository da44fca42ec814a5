import { breathe } from '../breath';
import { type Art, coverage, pathArt, scratchCanvas } from './art';
import { bitmapArt, TEXTURE } from './bitmap-art';
import { Library, type OwnPicture } from './library';
import { type Fill, PACK_ENDS, PICTURES } from './packs';
import { tagArt, wordArt } from './word-art';

/** As in src/games/dobble/model/shape.h. */
const MASK = 80;
/** A word whose em is a smaller share of its width than this gets a larger texture. */
const FINE_PRINT = 0.3;

/** Turns the key of a symbol into a drawing, a mask for the layout and a texture. */
export class Gallery {
  readonly library = new Library();
  private readonly packs = new Map<number, Fill[][]>();
  private readonly ids = new Map<string, number>();
  /** By PictureId, less one. */
  private readonly arts: Art[] = [];

  /** By id, since the maker looks at a picture before any deck has it. */
  private readonly ownArts = new Map<string, Promise<Art>>();

  constructor(private readonly load: (name: string) => Promise<Uint8Array>) {}

  /** The resources that src/games/dobble/view/gallery.h describes. An empty one says that it failed. */
  async describe(keys: string[]): Promise<Uint8Array[]> {
    const artOf = (key: string) => this.art(key).catch(() => undefined);
    // Pictures are waited for side by side. Words only take work, so they are made one by one.
    const isPicture = (key: string): boolean => /^[bp]/.test(key);
    const pictures = await Promise.all(keys.map((key) => (isPicture(key) ? artOf(key) : undefined)));
    const all = [];
    for (const [index, key] of keys.entries()) {
      await breathe();
      const art = isPicture(key) ? pictures[index] : await artOf(key);
      all.push(art ? this.resource(key, art) : new Uint8Array());
    }
    return all;
  }

  private resource(key: string, art: Art): Uint8Array {
    const id = this.ids.get(key) ?? this.arts.push(art);
    this.ids.set(key, id);

    const context = scratchCanvas(MASK);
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

  /** Of a symbol that has been described. */
  idOf(key: string): number | undefined {
    return this.ids.get(key);
  }

  /** Fills the bound texture. It draws afresh, and so works again after a lost context. */
  upload(gl: WebGLRenderingContext, id: number): boolean {
    const art = this.arts[id - 1];
    if (!art) return false;
    const side = (art.letter ?? 1) < FINE_PRINT ? 2 * TEXTURE : TEXTURE;
    const context = scratchCanvas(side);
    art.paint(context, side);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return true;
  }

  async art(key: string): Promise<Art> {
    const known = this.arts[(this.ids.get(key) ?? 0) - 1];
    if (known) return known;
    const rest = key.slice(1);
    if (key.startsWith('t')) return tagArt(rest);
    if (key.startsWith('p')) {
      const picture = await this.library.picture(rest);
      return { ...(await this.ownArt(picture)), picture };
    }
    // In a pair, the emoji of a built-in picture stands for that picture.
    const index = key.startsWith('b')
      ? Number(rest) - 1
      : key.startsWith('f')
        ? PICTURES.indexOf(rest.replace('\ufe0f', ''))
        : -1;
    return index < 0 ? wordArt(rest) : pathArt(await this.builtIn(index));
  }

  ownArt(picture: OwnPicture, drawn?: Art): Promise<Art> {
    const art = this.ownArts.get(picture.id) ?? Promise.resolve(drawn ?? bitmapArt(picture));
    this.ownArts.set(picture.id, art);
    art.catch(() => this.ownArts.delete(picture.id));
    return art;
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
