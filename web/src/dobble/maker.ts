import { saveAs } from '../hand-over';
import { progressOf } from './batch';
import { writeDeck } from './deck-file';
import type { Gallery } from './gallery';
import { Import, type ListFiles } from './import';
import type { Job, PrintJob, Tell } from './jobs';
import { picturesIn } from './library';
import { isEdit, listMessage, reviewMessage, writtenMessage } from './list/messages';
import type { PictureNames } from './list/namesakes';
import { captionLines, withOtherGround } from './picture-file';
import { readyDeck } from './ready-decks';
import { Shelf } from './shelf';

export { gatherDecks, readDecks, storeDecks } from './deck-stock';

export interface Surroundings {
  gallery: Gallery;
  /** As JSON. */
  pictureNames: Uint8Array;
  tell: Tell;
  currentLink(): string;
  loadPdf(): Promise<typeof import('./pdf')>;
}

/** The page's half of the deck maker: lists, files, storage and the PDF. */
export class Maker {
  private readonly shelf: Shelf;
  private readonly names: PictureNames;
  private imports = Promise.resolve();
  private writes = Promise.resolve();
  private lists?: ListFiles;

  constructor(private readonly around: Surroundings) {
    this.shelf = new Shelf(around.gallery.library);
    this.names = JSON.parse(new TextDecoder().decode(around.pictureNames));
  }

  take(files: File[]): void {
    const { gallery, tell, currentLink, loadPdf } = this.around;
    this.imports = this.imports.then(async () => {
      this.lists = await new Import(gallery, tell, currentLink).run(files);
    });
    // Someone who brings files is likely to print, and decoding them leaves the time to load it.
    if (files.length > 1) loadPdf().catch(() => undefined);
  }

  /** Words that were pasted or dropped beside the box. */
  takeText(text: string): void {
    this.take([new File([text], '…')]);
  }

  async serve(job: Job): Promise<void> {
    const { gallery, tell, loadPdf } = this.around;
    const { library } = gallery;
    const { shelf } = this;
    switch (job.action) {
      case 'begin':
        // Blocked storage is worth a message only once there is something to lose.
        return this.store(() => shelf.begin().catch(() => undefined));
      case 'keep':
        return this.store(() => shelf.keep(job.deck, job.link, job.wasOpened));
      case 'remove':
        return this.store(() => shelf.remove(job.id));
      case 'restore':
        return this.store(() => shelf.restore(job.link));
      case 'read':
        return tell(
          ...listMessage(job.origin, job.text, isEdit(job.before ?? '', job.text) ? job.reading : ''),
        );
      case 'write':
        return tell(...writtenMessage(job.lines));
      case 'review':
        return tell(...reviewMessage(job.lines, this.names));
      case 'decode':
        return tell(...listMessage(job.origin, (await this.lists?.(job.encoding)) ?? ''));
      case 'names': {
        const found = await Promise.all(
          picturesIn(job.link).map((id) => library.picture(id).catch(() => [])),
        );
        return tell('names', captionLines(found.flat()));
      }
      case 'ground': {
        const other = withOtherGround(await library.picture(job.picture));
        library.hold(other);
        return tell('swap', job.picture, other.id);
      }
      case 'ready':
        return tell('deck', readyDeck(job, this.names));
      case 'export':
        return void this.export(job.link, job.name);
      case 'prepare':
        return void loadPdf().catch(() => undefined);
      case 'print':
        return void this.print(job);
    }
  }

  private store(write: () => Promise<void>): void {
    const { tell } = this.around;
    const written = this.writes.then(write).catch(() => tell('problem', 'storage', ''));
    // Only the last of several changes is worth showing.
    const listed: Promise<void> = written.then(async () => {
      if (this.writes !== listed) return;
      const decks = await this.shelf.decks().catch(() => []);
      if (this.writes === listed)
        tell('shelf', this.shelf.openId, ...decks.flatMap(({ id, link }) => [id, link]));
    });
    this.writes = listed;
  }

  private async export(link: string, name: string): Promise<void> {
    try {
      const pictures = await Promise.all(
        picturesIn(link).map((id) => this.around.gallery.library.picture(id)),
      );
      saveAs(writeDeck(link, pictures), name.trim() || 'dobble', 'kavics.json');
    } catch {
      this.around.tell('problem', 'missing', '');
    }
  }

  private async print(job: PrintJob): Promise<void> {
    const { gallery, tell, loadPdf } = this.around;
    const progress = progressOf('pdf', tell);
    const pdf = await loadPdf().catch(() => tell('problem', 'offline', ''));
    await pdf?.writePdf(job, gallery, progress).then(
      (bytes) => saveAs(new Blob([bytes], { type: 'application/pdf' }), job.name.trim() || 'dobble', 'pdf'),
      () => tell('problem', 'pdf', ''),
    );
    tell('done');
  }
}
