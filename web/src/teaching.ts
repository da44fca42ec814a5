import type { Address } from './address';
import type { Engine } from './engine';
import { loadCatalogue, loadModule } from './modules';
import { part } from './parts';
import type { Question, State } from './protocol';
import { load } from './resources';
import type { Store } from './store';

type Tools = typeof import('./teacher/main');

const isEditor = (link: string): boolean => link.startsWith('#/lesson/make');

/** A lesson's Hand in needs only the games that the pupil has played. */
function loadTools(language: string, module: 'teacher' | 'hand-in') {
  const strings = loadModule(module).then(() => loadCatalogue(language));
  return Promise.all([part('teacher'), strings, load('font/regular')]).catch(() => undefined);
}

/** Share, Hand in and the teacher's pages. Their code is loaded when the first is opened. */
export class Sheets {
  private tools?: Tools;
  /** Counts the calls of show(), since a later one overtakes one that is still loading. */
  private wishes = 0;

  private hasEditor = false;
  private isWritingDraft = false;

  constructor(
    private readonly engine: Engine,
    private readonly address: Address,
    private readonly store: Store,
  ) {
    // The editor is a screen and not only a sheet, so the page API can open it and leave it.
    engine.listen(({ screen, error }, command) => {
      if (command !== 'open' || !screen || error !== undefined || this.isWritingDraft) return;
      if (this.hasEditor || isEditor(screen.link)) void this.show('');
    });
  }

  /** A lesson ends with Hand in, which must work though the site has been updated or has gone down by then. */
  loadAhead(firstLink: string): void {
    let loaded = '';
    const follow = (link: string): void => {
      const language = document.documentElement.lang;
      // Only once there is a pupil, so that the first item's game goes first.
      if (!/^#\/lesson\/play.*[?&]name=/.test(link) || loaded === language) return;
      loaded = language;
      // A timer, so that whoever waits for the screen goes first.
      setTimeout(() => loadTools(language, 'hand-in'));
    };
    this.engine.listen(({ screen }) => screen && follow(screen.link));
    follow(firstLink);
  }

  close(): void {
    this.wishes++;
    this.hasEditor = false;
    this.tools?.close();
  }

  /** Opens a sheet over the game on the tab of that name. No name leaves none open, but for the editor. */
  async show(wanted: string): Promise<void> {
    this.close();
    const wish = this.wishes;
    const { link, game, over, lesson } = this.engine.send('state').state as State;
    const name = wanted || (isEditor(link) ? 'editor' : '');
    if (!name) return;
    this.hasEditor = name === 'editor';

    const isLesson = lesson !== undefined && lesson.item > 0 && !/[?&]replay=1/.test(link);
    const language = document.documentElement.lang;
    const loaded = await loadTools(language, isLesson && name === 'hand_in' ? 'hand-in' : 'teacher');
    if (wish !== this.wishes) return;
    if (!loaded) return this.refuse('app.no_teacher');

    const [tools, catalogue, font] = loaded;
    this.tools = tools;
    // The engine takes up new strings in a pass, and a sheet may ask for its words at once.
    this.engine.send('update');
    const ask = (question: Question, subject: string) => this.engine.send('teach', question, subject).answer;
    const device = { store: this.store, decks: () => part('maker') };
    const scene = {
      hasGame: game !== null && game !== 'lesson',
      isOver: over,
      isEmbedded: /[?&]embed=1/.test(link),
      isLesson,
      isEditor: isEditor(link),
    };
    const onTab = (tab: string): void => this.address.showSheet(tab === 'editor' ? '' : tab);
    const showDraft = (draft: string): void => {
      this.isWritingDraft = true;
      this.engine.send('open', draft, false);
      this.isWritingDraft = false;
    };
    const subject = name === 'proof' ? (lesson?.open ?? link) : link;
    if (
      !tools.open(
        name,
        scene,
        { ask, engine: this.engine, showDraft, link: subject, language, catalogue, font, device },
        onTab,
      )
    )
      this.refuse('app.no_sheet');
  }

  private refuse(message: string): void {
    this.address.showSheet('');
    this.engine.send('warn', message);
  }
}
