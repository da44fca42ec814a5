import type { Job, Message } from './dobble/jobs';
import type { Maker } from './dobble/maker';
import type { Engine } from './engine';
import { part } from './parts';
import type { Pictures } from './pictures';

/** Brings files to the deck maker, by its chooser, a drop or a paste, and loads its script when it is needed. */
export function serveMaker(engine: Engine, pictures: Pictures): (job: Job) => void {
  const tell = (...message: Message): void => void engine.send('tell', ...message);
  const state = () => engine.send('state').state;
  const isOpen = (): boolean => state()?.view === 'make';
  let maker: Maker | undefined;
  let turn = Promise.resolve();

  const withMaker = (task: (maker: Maker) => void): void => {
    turn = turn.then(async () => {
      try {
        const [{ Maker }, gallery] = await Promise.all([part('maker'), pictures.gallery()]);
        maker ??= new Maker({
          gallery,
          tell,
          currentLink: () => state()?.link ?? '',
          loadPdf: () => part('pdf'),
        });
        task(maker);
      } catch {
        tell('problem', 'offline', '');
        tell('done');
      }
    });
  };
  const take = (list: FileList | null | undefined): boolean => {
    const files = [...(list ?? [])];
    if (files.length > 0) withMaker((loaded) => loaded.take(files));
    return files.length > 0;
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || !isOpen()) return;
    const text = data.getData('text/plain');
    // A spreadsheet offers a picture of its cells too, but they are meant as words.
    const isText = data.files.length === 0 || (/[\t\n]./.test(text) && data.types.includes('text/html'));
    const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=text]');
    if (isText && isTyping) return;
    event.preventDefault();
    if (!isText) take(data.files);
    else if (text.trim()) tell('words', text.normalize());
  };

  addEventListener('change', ({ target }) => {
    // Emptied, so that the same file can be chosen again.
    if (target instanceof HTMLInputElement && take(target.files)) target.value = '';
  });
  addEventListener('dragover', (event) => isOpen() && event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  return (job) => withMaker((loaded) => loaded.serve(job));
}
