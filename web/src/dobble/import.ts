import { isDeck, readDeck } from './deck-file';
import { type Message, type Problem, Refusal } from './jobs';
import { type Library, type OwnPicture, picturesIn } from './library';
import { areAlike, asPicture, likeness, trimmed } from './picture-file';
import { asText } from './text-file';

const MEGABYTE = 2 ** 20;
const MOST_FILES = 300;
const LARGEST_PICTURE = 30 * MEGABYTE;
const LARGEST_LIST = MEGABYTE;
/** More than the most pictures that a deck can hold will ever take. */
const LARGEST_DECK = 400 * MEGABYTE;
const PICTURE_NAME = /\.(png|jpe?g|jfif|webp|gif|svg|hei[cf]|avif|bmp|tiff?)$/i;

/** One batch of files. What cannot be used is named, and the rest is kept. */
export class Import {
  private readonly problems = new Map<Problem, string[]>();
  private readonly texts: string[] = [];
  private readonly added: string[] = [];
  private known?: { picture: OwnPicture; look: Uint8ClampedArray }[];

  constructor(
    private readonly library: Library,
    private readonly tell: (...message: Message) => void,
    private readonly currentLink: () => string,
  ) {}

  async run(files: File[]): Promise<void> {
    this.tell('begin');
    if (files.length > MOST_FILES) return this.tell('problem', 'many_files', '');
    for (const [index, file] of files.entries()) {
      this.tell('progress', 'import', String(Math.floor((100 * index) / files.length)));
      await this.read(file).catch((error) => {
        this.note(error instanceof Refusal ? error.problem : 'unreadable', file.name);
      });
    }
    if (this.texts.length > 0) this.tell('words', this.texts.join('\n'));
    if (this.added.length > 0) this.tell('pictures', this.added.join('.'));
    for (const [problem, names] of this.problems) this.tell('problem', problem, names.join(', ').normalize());
    this.tell('done');
  }

  private note(problem: Problem, name: string): void {
    this.problems.set(problem, [...(this.problems.get(problem) ?? []), name]);
  }

  private async read(file: File): Promise<void> {
    const claimsPicture = file.type.startsWith('image/') || PICTURE_NAME.test(file.name);
    const tooLarge = new Refusal(claimsPicture ? 'large_file' : 'large_list');
    if (file.size > (claimsPicture ? LARGEST_PICTURE : LARGEST_DECK)) throw tooLarge;
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isDeck(bytes)) {
      const { link, pictures } = readDeck(bytes);
      for (const picture of pictures) this.library.hold(picture);
      return this.tell('deck', link);
    }
    if (bytes.length > LARGEST_PICTURE) throw tooLarge;
    const blob = asPicture(bytes) ?? (claimsPicture ? new Blob([bytes]) : undefined);
    if (blob)
      return this.add(await trimmed(blob, file.name.replace(PICTURE_NAME, '').normalize()), file.name);

    const text = asText(bytes);
    if (text === undefined) throw new Refusal('unsupported');
    if (bytes.length > LARGEST_LIST) throw tooLarge;
    if (!/[^\s,;"]/.test(text)) throw new Refusal('empty');
    this.texts.push(text);
  }

  /** A copy is left out. One that only looks the same may be meant, so it stays. */
  private async add(picture: OwnPicture, fileName: string): Promise<void> {
    this.known ??= await this.picturesOfDeck();
    const look = await likeness(picture);
    const copy = this.known.find((other) => other.picture.id === picture.id);
    const twin = copy ?? this.known.find((other) => areAlike(look, other.look));
    if (twin) this.note(copy ? 'repeated' : 'alike', `${fileName} (${twin.picture.name})`);
    if (copy) return;
    this.library.hold(picture);
    this.known.push({ picture, look });
    this.added.push(picture.id);
  }

  private async picturesOfDeck() {
    const known = [];
    for (const id of picturesIn(this.currentLink())) {
      const picture = await this.library.picture(id).catch(() => undefined);
      if (picture) known.push({ picture, look: await likeness(picture) });
    }
    return known;
  }
}
