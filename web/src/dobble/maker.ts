import { writeDeck } from './deck-file';
import type { Gallery } from './gallery';
import { Import } from './import';
import type { Job, Message, PrintJob } from './jobs';
import { picturesIn } from './library';

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export interface Surroundings {
  gallery: Gallery;
  tell(...message: Message): void;
  currentLink(): string;
  loadPdf(): Promise<typeof import('./pdf')>;
}

function download(blob: Blob, name: string, extension: string): void {
  const stem = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').trim() || 'dobble';
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The page's half of the deck maker: files, storage and the PDF. */
export class Maker {
  private imports = Promise.resolve();
  private writes = Promise.resolve();

  constructor(private readonly around: Surroundings) {}

  take(files: File[]): void {
    const { gallery, tell, currentLink } = this.around;
    this.imports = this.imports.then(() => new Import(gallery.library, tell, currentLink).run(files));
  }

  serve(job: Job): void {
    const { library } = this.around.gallery;
    switch (job.action) {
      case 'list':
        // Blocked storage is worth a message only once there is something to lose.
        this.store(() => library.sweep(), false);
        break;
      case 'keep':
        this.store(() => library.keep(job.link, job.replaces), true);
        break;
      case 'export':
        void this.export(job.link, job.name);
        break;
      case 'prepare':
        this.around.loadPdf().catch(() => undefined);
        break;
      case 'print':
        void this.print(job);
        break;
    }
  }

  private store(write: () => Promise<void>, reportsFailure: boolean): void {
    const { gallery, tell } = this.around;
    this.writes = this.writes
      .then(write)
      .catch(() => reportsFailure && tell('problem', 'storage', ''))
      .then(async () => tell('shelf', ...(await gallery.library.decks().catch(() => []))));
  }

  private async export(link: string, name: string): Promise<void> {
    try {
      const pictures = await Promise.all(
        picturesIn(link).map((id) => this.around.gallery.library.picture(id)),
      );
      download(writeDeck(link, pictures), name, 'kavics.json');
    } catch {
      this.around.tell('problem', 'missing', '');
    }
  }

  private async print(job: PrintJob): Promise<void> {
    const { gallery, tell, loadPdf } = this.around;
    const progress = (share: number): void => tell('progress', 'pdf', String(Math.floor(100 * share)));
    const pdf = await loadPdf().catch(() => tell('problem', 'offline', ''));
    await pdf?.writePdf(job, gallery, progress).then(
      (bytes) => download(new Blob([bytes], { type: 'application/pdf' }), job.name, 'pdf'),
      () => tell('problem', 'pdf', ''),
    );
    tell('done');
  }
}
