import type { Door, Job } from './dobble/jobs';
import type { Maker } from './dobble/maker';
import type { Engine } from './engine';
import { loadCatalogue } from './modules';
import { part, worker } from './parts';
import type { Pictures } from './pictures';
import type { MirrorNode } from './protocol';
import { load } from './resources';

const FORM = 'dobble/form';

/** Loads the deck maker's form when the engine opens the maker, and keeps it on the room that is left for it. */
export function serveMaker(engine: Engine, pictures: Pictures): (job: Job) => void {
  let maker: Maker | undefined;
  let turn = Promise.resolve();
  let rect: MirrorNode['rect'] | undefined;
  let language = '';
  let link = '';
  let visits = 0;

  const inTurn = (task: () => unknown): void => {
    turn = turn.then(task).then(
      () => maker?.place(rect),
      () => void engine.send('warn', 'dobble.problem.offline'),
    );
    // The form may change the deck's fillers.
    pictures.waitFor(turn);
  };
  const loaded = async (): Promise<Maker> => {
    const [{ Maker }, gallery, names, catalogue, font] = await Promise.all([
      part('maker'),
      pictures.gallery(),
      load('pictures/names'),
      loadCatalogue(language),
      load('font/regular'),
    ]);
    maker ??= new Maker({ gallery, names, font, loadPdf: () => part('pdf'), startWorker: worker });
    maker.speak(catalogue);
    return maker;
  };

  engine.listen(({ screen }) => {
    if (!screen) return;
    link = screen.link;
    if (screen.mirror) {
      const { nodes, order } = screen.mirror;
      const isGone = order !== undefined && !order.includes(FORM);
      rect = isGone ? undefined : (nodes.find(({ id }) => id === FORM)?.rect ?? rect);
      maker?.place(rect);
    }
    if (maker && screen.language !== language) inTurn(loaded);
    language = screen.language;
  });

  return (job) => {
    if (job.action === 'answer') return;
    const visit = job.action === 'open' ? ++visits : visits;
    const door: Door = {
      isOpen: () => visit === visits && link.startsWith('#/dobble/make'),
      tell: (...message) => engine.send('tell', ...message).requests,
    };
    inTurn(async () => (await loaded()).serve(job, door));
  };
}
