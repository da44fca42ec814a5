import type { Engine } from './engine';
import { GAME_CODE, loadCatalogue, loadGame } from './games';
import { serveMaker } from './making';
import { type Pictures, SYMBOL } from './pictures';
import type { Request } from './protocol';
import { load } from './resources';
import { store } from './storage';
import { openTeacher } from './teaching';

/** An empty delivery tells the engine that the fetch failed. */
export async function deliver(engine: Engine, name: string): Promise<void> {
  const language = /^text\/(.+)/.exec(name)?.[1];
  const bytes = await (language ? loadCatalogue(language) : load(name)).catch(() => new Uint8Array());
  engine.send('deliver', name, bytes);
}

async function serveGame(engine: Engine, name: string): Promise<void> {
  if (!(await loadGame(name))) engine.send('deliver', name, '');
}

export function serveRequests(engine: Engine, pictures: Pictures): void {
  const serveJob = serveMaker(engine, pictures);
  const serve = (request: Request): void => {
    switch (request.kind) {
      case 'resource':
        if (request.name.startsWith(SYMBOL)) pictures.want(request.name);
        else if (request.name.startsWith(GAME_CODE)) void serveGame(engine, request.name);
        else void deliver(engine, request.name);
        break;
      case 'dobble':
        serveJob(request);
        break;
      case 'teacher':
        void openTeacher(engine, request);
        break;
      case 'store':
        store(request.key, request.value);
        break;
    }
  };
  engine.listen((reply) => reply.requests.forEach(serve));
}
