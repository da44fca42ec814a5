import type { Engine } from './engine';
import { serveMaker } from './making';
import { deliverCatalogue, loadModule, MODULE } from './modules';
import { part } from './parts';
import { type Pictures, SYMBOL } from './pictures';
import type { Request } from './protocol';
import { load } from './resources';
import type { Sheets } from './teaching';

const CATALOGUE = 'text/';
/** Sound is never the only signal, so the game goes on without it. */
const staySilent = (): void => undefined;

/** Resolves to whether the resource has arrived. An empty delivery tells the engine that it has not. */
export async function deliver(engine: Engine, name: string): Promise<boolean> {
  try {
    if (name.startsWith(MODULE)) await loadModule(name.slice(MODULE.length));
    else if (name.startsWith(CATALOGUE)) await deliverCatalogue(name.slice(CATALOGUE.length));
    else engine.send('deliver', name, await load(name));
    return true;
  } catch {
    engine.send('deliver', name, '');
    return false;
  }
}

export function serveRequests(engine: Engine, pictures: Pictures, sheets: Sheets): void {
  const serveJob = serveMaker(engine, pictures);
  const serve = (request: Request): void => {
    switch (request.kind) {
      case 'resource':
        if (request.name.startsWith(SYMBOL)) pictures.want(request.name);
        else void deliver(engine, request.name);
        break;
      case 'dobble':
        serveJob(request);
        break;
      case 'speaker':
        part('sound')
          .then(({ prepare }) => prepare())
          .catch(staySilent);
        break;
      case 'sound':
        part('sound')
          .then(({ play }) => play(request.name, request.game))
          .catch(staySilent);
        break;
      case 'teacher':
        void sheets.show(request.page === 'teachers' ? 'lessons' : request.page);
        break;
    }
  };
  engine.listen((reply) => reply.requests.forEach(serve));
}
