import type { Job, Message } from './dobble/jobs';
import type { Maker } from './dobble/maker';
import type { Engine } from './engine';
import { part } from './parts';
import type { Pictures } from './pictures';
import { load } from './resources';

/** An office program offers a picture of its text too. A copied picture brings at most its name or address. */
function isText(data: DataTransfer): boolean {
  const text = data.getData('text/plain').trim();
  const namesFile =
    /^(\w+:\/\/|data:|blob:|\/)\S/.test(text) || [...data.files].some(({ name }) => text.includes(name));
  return data.files.length === 0 || (text !== '' && !namesFile);
}

/** Brings files to the deck maker, by its chooser, a drop or a paste, and loads its script when it is needed. */
export function serveMaker(engine: Engine, pictures: Pictures): (job: Job) => void {
  const tell = (...message: Message): void => void engine.send('tell', ...message);
  const state = () => engine.send('state').state;
  const isOpen = (): boolean => state()?.link.startsWith('#/dobble/make') === true;
  let maker: Maker | undefined;
  let turn = Promise.resolve();

  const withMaker = (task: (maker: Maker) => unknown): void => {
    turn = turn.then(async () => {
      try {
        const [{ Maker }, gallery, pictureNames] = await Promise.all([
          part('maker'),
          pictures.gallery(),
          load('pictures/names'),
        ]);
        maker ??= new Maker({
          gallery,
          pictureNames,
          tell,
          currentLink: () => state()?.link ?? '',
          loadPdf: () => part('pdf'),
        });
        await task(maker);
      } catch {
        tell('problem', 'offline', '');
        tell('done');
      }
    });
    // An answer may change the deck's symbols.
    pictures.waitFor(turn);
  };
  const take = (list: FileList | null | undefined): boolean => {
    const files = [...(list ?? [])];
    if (files.length > 0) withMaker((loaded) => loaded.take(files));
    return files.length > 0;
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || !isOpen()) return;
    const text = data.getData('text/plain');
    const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=text]');
    if (isText(data) && isTyping) return;
    event.preventDefault();
    if (!isText(data)) take(data.files);
    else if (text.trim()) withMaker((loaded) => loaded.takeText(text));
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
