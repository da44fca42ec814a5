import type { Art } from './art';
import { AT_ONCE, inTurn } from './batch';
import type { PassOn } from './bitmap-art';
import { MOST_ROWS } from './deck';
import { isDeck, readDeck } from './deck-file';
import type { Gallery } from './gallery';
import type { OwnPicture } from './library';
import { areAlike, likeness } from './likeness';
import { asIcon, isBitmap, KEPT, trimmed } from './picture-file';
import { type Problem, Refusal } from './problems';
import { drawable, isSvg } from './svg-file';
import { isPlainText, textIn } from './text-file';
import { isArchive, readSheets } from './workbook';
import type { Sheet } from './workbook-worker';

const MEGABYTE = 2 ** 20;
const MOST_FILES = 300;
const SMALL_FILE = MEGABYTE / 4;
const LARGEST_PICTURE = 30 * MEGABYTE;
const LARGEST_LIST = 10 * MEGABYTE;
/** More than the most pictures that a deck can hold will ever take. */
const LARGEST_DECK = 400 * MEGABYTE;
/** Enough to tell what a file is, and far more of a list than a deck can use. */
const START = MEGABYTE / 2;
/** Painting the progress bar takes as long as reading two icons. */
const PROGRESS_MS = 250;
const PICTURE_NAME = /\.(png|jpe?g|jfif|webp|gif|svg|hei[cf]|avif|bmp|tiff?)$/i;

/** Words that wait for the user to look them over. A text file has `bytes` until its code page is known. */
export interface List {
  name: string;
  sheets: Sheet[];
  bytes?: Uint8Array;
}

interface Seen {
  picture: OwnPicture;
  look: Uint8ClampedArray;
}

const claimsPicture = ({ type, name }: File): boolean => type.startsWith('image/') || PICTURE_NAME.test(name);
const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** One batch of files. What cannot be used is named, and the rest is kept. */
export class Import {
  readonly problems = new Map<Problem, string[]>();
  readonly lists: List[] = [];
  readonly pictures: OwnPicture[] = [];
  /** The links of deck files. */
  readonly decks: string[] = [];
  private known: Seen[] = [];

  constructor(
    private readonly gallery: Gallery,
    private readonly startWorker: () => Promise<Worker>,
    private readonly passOn: PassOn,
  ) {}

  /** `present` are the ids of the open deck's pictures. */
  async run(files: File[], present: string[], progress: (share: number) => void): Promise<void> {
    if (files.length > MOST_FILES) return this.note('many_files', '');
    // Pictures that come with a list or a deck may go into another deck.
    if (files.every(claimsPicture)) this.known = await this.seeAll(present);
    const read = (file: File) =>
      this.read(file).catch(
        (error) => () => this.note(error instanceof Refusal ? error.problem : 'unreadable', file.name),
      );
    const atOnce = files.every(({ size }) => size < SMALL_FILE) ? AT_ONCE.small : AT_ONCE.large;
    let [done, shown] = [0, performance.now()];
    for await (const use of inTurn(files, atOnce, read)) {
      use();
      done++;
      if (performance.now() - shown < PROGRESS_MS) continue;
      shown = performance.now();
      progress(done / files.length);
    }
  }

  private note(problem: Problem, name: string): void {
    this.problems.set(problem, [...(this.problems.get(problem) ?? []), name.normalize()]);
  }

  /** Files are read side by side. The result puts one to use, in its turn. Names lie, so it goes by content. */
  private async read(file: File): Promise<() => unknown> {
    // One more than a deck takes is enough for the maker to say that the rest were left out.
    if (claimsPicture(file) && this.known.length > MOST_ROWS) return () => undefined;
    const start = await bytesOf(file.size > START ? file.slice(0, START) : file);
    const whole = async (limit: number, problem: Problem) => {
      if (file.size > limit) throw new Refusal(problem);
      return file.size > START ? bytesOf(file) : start;
    };
    const isPhoto = isBitmap(start);
    const opening = isPhoto ? '' : textIn(start.subarray(0, 20_000));
    if (await isDeck(opening, file)) {
      const { link, pictures } = readDeck(await whole(LARGEST_DECK, 'large_deck'));
      for (const picture of pictures) this.gallery.library.hold(picture);
      return () => this.decks.push(link);
    }
    if (isPhoto || isSvg(opening) || claimsPicture(file)) {
      const seen = await this.readPicture(file, await whole(LARGEST_PICTURE, 'large_file'), isSvg(opening));
      return () => this.add(seen, file.name);
    }

    if (file.size > LARGEST_LIST) throw new Refusal('large_list');
    const list: List = { name: file.name.normalize(), sheets: [] };
    if (isArchive(start)) list.sheets = await readSheets(await this.startWorker(), await bytesOf(file));
    else if (!isPlainText(opening)) throw new Refusal('unsupported');
    else if (file.size > START || /[^\s,;"]/.test(textIn(start))) list.bytes = start;
    if (!list.bytes && list.sheets.length === 0) throw new Refusal('empty');
    return () => this.lists.push(list);
  }

  private async readPicture(file: File, bytes: Uint8Array<ArrayBuffer>, isDrawing: boolean): Promise<Seen> {
    const name = file.name.replace(PICTURE_NAME, '').normalize();
    if (isDrawing) return this.see(await trimmed(await drawable(textIn(bytes), KEPT), name));
    // Its size in pixels may be stated late in the file.
    if (file.size > START) isBitmap(bytes);
    // A slice has no type, and so is decoded by its content. Making one takes a millisecond.
    const bitmap = file.type === 'image/svg+xml' ? file.slice() : file;
    const icon = await asIcon(bytes, name, bitmap, this.passOn);
    return this.see(icon?.picture ?? (await trimmed(bitmap, name)), icon);
  }

  private async see(picture: OwnPicture, drawn?: Art): Promise<Seen> {
    return { picture, look: likeness(await this.gallery.ownArt(picture, drawn)) };
  }

  private async seeAll(ids: string[]): Promise<Seen[]> {
    const see = async (id: string) => this.see(await this.gallery.library.picture(id));
    return (await Promise.all(ids.map((id) => see(id).catch(() => [])))).flat();
  }

  /** A copy is left out. One that only looks the same may be meant, so it stays. */
  private add(seen: Seen, fileName: string): void {
    const copy = this.known.find(({ picture }) => picture.id === seen.picture.id);
    const twin = copy ?? this.known.find(({ look }) => areAlike(seen.look, look));
    if (twin)
      this.note(
        copy ? 'repeated' : 'alike',
        twin.picture.name ? `${fileName} (${twin.picture.name})` : fileName,
      );
    if (copy) return;
    this.gallery.library.hold(seen.picture);
    this.known.push(seen);
    this.pictures.push(seen.picture);
  }
}
