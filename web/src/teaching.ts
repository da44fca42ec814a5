import type { Address } from './address';
import type { Engine } from './engine';
import { loadCatalogue, loadModule } from './modules';
import { part } from './parts';
import type { Question, State } from './protocol';
import { load } from './resources';
import type { DeviceStorage } from './storage';

type Tools = typeof import('./teacher/main');

/** Share, Hand in and the teacher's pages. Their code is loaded when the first is opened. */
export class Sheets {
  private tools?: Tools;
  /** Counts the calls of show(), since a later one overtakes one that is still loading. */
  private wishes = 0;

  constructor(
    private readonly engine: Engine,
    private readonly address: Address,
    private readonly storage: DeviceStorage,
  ) {}

  /** Opens a sheet over the game on the tab of that name. No name leaves none open. */
  async show(name: string): Promise<void> {
    const wish = ++this.wishes;
    this.tools?.close();
    if (!name) return;

    const language = document.documentElement.lang;
    const { link, game, over } = this.engine.send('state').state as State;
    const strings = loadModule('teacher').then(() => loadCatalogue(language));
    const loaded = await Promise.all([part('teacher'), strings, load('font/regular')]).catch(() => undefined);
    if (wish !== this.wishes) return;
    if (!loaded) return this.refuse('app.no_teacher');

    const [tools, catalogue, font] = loaded;
    this.tools = tools;
    const ask = (question: Question, subject: string) => this.engine.send('teach', question, subject).answer;
    const scene = { hasGame: game !== null, isOver: over, isEmbedded: /[?&]embed=1/.test(link) };
    const onTab = (tab: string): void => this.address.showSheet(tab);
    const device = {
      storage: this.storage,
      decks: () => part('maker'),
      redraw: () => this.engine.send('update'),
    };
    if (!tools.open(name, scene, { ask, link, language, catalogue, font, device }, onTab))
      this.refuse('app.no_sheet');
  }

  private refuse(message: string): void {
    this.address.showSheet('');
    this.engine.send('warn', message);
  }
}
