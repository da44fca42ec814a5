import type { Art } from './art';
import { AT_ONCE, inTurn, progressOf } from './batch';
import { isDeck, readDeck } from './deck-file';
import type { Gallery } from './gallery';
import { type Problem, Refusal, type Tell } from './jobs';
import { type OwnPicture, picturesIn } from './library';
import { areAlike, likeness } from './likeness';
import { listMessage, remark } from './list/messages';
import { MOST_SYMBOLS } from './list/read';
import { asIcon, asPicture, captionLines, trimmed } from './picture-file';
import { decoded, ENCODINGS, isPlainText } from './text-file';

const MEGABYTE = 2 ** 20;
const MOST_FILES = 300;
const LARGEST_PICTURE = 30 * MEGABYTE;
const SMALL_FILE = MEGABYTE / 4;
const LARGEST_LIST = MEGABYTE;
/** More than the most pictures that a deck can hold will ever take. */
const LARGEST_DECK = 400 * MEGABYTE;
const PICTURE_NAME = /\.(png|jpe?g|jfif|webp|gif|svg|hei[cf]|avif|bmp|tiff?)$/i;

/** The text of a batch's lists, with those that are not Unicode in the given code page. */
export type ListFiles = (encoding?: string) => Promise<string>;

interface Seen {
  picture: OwnPicture;
  look: Uint8ClampedArray;
}

/** One batch of files. What cannot be used is named, and the rest is kept. */
export class Import {
  private readonly problems = new Map<Problem, string[]>();
  private readonly lists: { name: string; blob: Blob; isUnicode: boolean }[] = [];
  private readonly added: OwnPicture[] = [];
  private known?: Seen[];

  constructor(
    private readonly gallery: Gallery,
    private readonly tell: Tell,
    private readonly currentLink: () => string,
  ) {}

  async run(files: File[]): Promise<ListFiles> {
    this.tell('begin');
    if (files.length > MOST_FILES) this.note('many_files', '');
    else await this.readAll(files);
    await this.tellLists();
    if (this.added.length > 0) this.tell('pictures', captionLines(this.added));
    for (const [problem, names] of this.problems) this.tell('problem', problem, names.join(', ').normalize());
    this.tell('done');
    return this.text;
  }

  private async readAll(files: File[]): Promise<void> {
    const progress = progressOf('import', this.tell);
    const read = (file: File) =>
      this.read(file).catch(
        (error) => () => this.note(error instanceof Refusal ? error.problem : 'unreadable', file.name),
      );
    const atOnce = files.every(({ size }) => size < SMALL_FILE) ? AT_ONCE.small : AT_ONCE.large;
    let done = 0;
    progress(0);
    for await (const use of inTurn(files, atOnce, read)) {
      await use();
      progress(++done / files.length);
    }
  }

  private note(problem: Problem, name: string): void {
    this.problems.set(problem, [...(this.problems.get(problem) ?? []), name]);
  }

  /** Files are read side by side. The result puts one to use, in its turn. */
  private async read(file: File): Promise<() => unknown> {
    const claimsPicture = file.type.startsWith('image/') || PICTURE_NAME.test(file.name);
    // One more than a deck takes is enough for the maker to say that the rest were left out.
    if (claimsPicture && (this.known?.length ?? 0) > MOST_SYMBOLS) return () => undefined;
    const tooLarge = new Refusal(claimsPicture ? 'large_file' : 'large_list');
    if (file.size > (claimsPicture ? LARGEST_PICTURE : LARGEST_DECK)) throw tooLarge;
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isDeck(bytes)) {
      const { link, pictures } = readDeck(bytes);
      for (const picture of pictures) this.gallery.library.hold(picture);
      return () => this.tell('deck', link);
    }
    if (bytes.length > LARGEST_PICTURE) throw tooLarge;
    const blob = asPicture(bytes, file) ?? (claimsPicture ? file.slice() : undefined);
    if (blob) {
      const name = file.name.replace(PICTURE_NAME, '').normalize();
      const icon = await asIcon(bytes, name);
      const seen = await this.see(icon?.picture ?? (await trimmed(blob, name)), icon);
      return () => this.add(seen, file.name);
    }

    const text = await decoded(file.slice(0, LARGEST_LIST));
    if (!isPlainText(text)) throw new Refusal('unsupported');
    if (bytes.length > LARGEST_LIST) throw tooLarge;
    if (!/[^\s,;"]/.test(text)) throw new Refusal('empty');
    return () =>
      this.lists.push({ name: file.name, blob: new Blob([bytes]), isUnicode: !text.includes('\ufffd') });
  }

  private readonly text: ListFiles = async (encoding) => {
    const texts = this.lists.map(({ blob, isUnicode }) => decoded(blob, isUnicode ? undefined : encoding));
    return (await Promise.all(texts)).join('\n');
  };

  /** No code page is guessed. The user is shown the words that differ between them, and chooses. */
  private async tellLists(): Promise<void> {
    if (this.lists.length === 0) return;
    const doubtful = this.lists.filter(({ isUnicode }) => !isUnicode);
    if (doubtful.length === 0) return this.tell(...listMessage('file', await this.text()));
    const samples = ENCODINGS.map(async (encoding) => {
      const text = await decoded(new Blob(doubtful.flatMap(({ blob }) => [blob, '\n'])), encoding);
      const words = text.split(/[\s,;"]+/).filter((word) => /[^!-~]/.test(word));
      return remark(encoding, [...new Set(words)], 4);
    });
    const names = doubtful.map(({ name }) => name.normalize()).join(', ');
    this.tell('encodings', names, ...(await Promise.all(samples)));
  }

  private async see(picture: OwnPicture, drawn?: Art): Promise<Seen> {
    return { picture, look: likeness(await this.gallery.ownArt(picture, drawn)) };
  }

  /** A copy is left out. One that only looks the same may be meant, so it stays. */
  private async add(seen: Seen, fileName: string): Promise<void> {
    this.known ??= await this.picturesOfDeck();
    const copy = this.known.find(({ picture }) => picture.id === seen.picture.id);
    const twin = copy ?? this.known.find(({ look }) => areAlike(seen.look, look));
    if (twin) this.note(copy ? 'repeated' : 'alike', `${fileName} (${twin.picture.name})`);
    if (copy) return;
    this.gallery.library.hold(seen.picture);
    this.known.push(seen);
    this.added.push(seen.picture);
  }

  private async picturesOfDeck(): Promise<Seen[]> {
    const known = [];
    for (const id of picturesIn(this.currentLink())) {
      const seen = await this.gallery.library
        .picture(id)
        .then((picture) => this.see(picture))
        .catch(() => undefined);
      if (seen) known.push(seen);
    }
    return known;
  }
}
