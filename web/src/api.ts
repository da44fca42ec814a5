import type { Engine } from './engine';
import { pageString } from './manifest';
import { awaitedModules, MODULE, wholeState } from './modules';
import type { Reply, State } from './protocol';
import { deliver } from './requests';

export interface Kavics {
  ready: Promise<void>;
  open(link: string): Promise<State>;
  play(move: string): Promise<State>;
  state(): State;
}

declare global {
  interface Window {
    kavics: Kavics;
  }
}

/** The page API on a running engine. Calls take effect in the order they were made. */
export class Commands {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    /** Resolves once the pictures and tables that the screen has asked for are there. */
    private readonly settled: () => Promise<void>,
  ) {}

  state(): State {
    return this.engine.send('state').state as State;
  }

  /** Opens a link without waiting for any table that it asks for. */
  enter(link: string, isReturn = false): Promise<Reply> {
    return this.inTurn(async () => {
      // A lesson can name its items' modules only once its own is there.
      if (!(await this.fetchNeeds(link)) || !(await this.fetchNeeds(link, MODULE)))
        return { ...this.engine.send('warn', 'page.no_download'), error: pageString('no_download') };
      return this.engine.send('open', link, isReturn);
    });
  }

  async open(link: string): Promise<State> {
    await this.outcome(await this.enter(link));
    return wholeState(() => this.state());
  }

  async play(move: string): Promise<State> {
    return this.outcome(await this.inTurn(() => awaitedModules().then(() => this.engine.send('play', move))));
  }

  /** Of the resources whose names begin so. Without its language a link still opens, in the one that is there. */
  private async fetchNeeds(link: string, prefix = ''): Promise<boolean> {
    const needs = (this.engine.send('needs', link).needs ?? []).filter((name) => name.startsWith(prefix));
    const arrived = await Promise.all(needs.map((name) => deliver(this.engine, name)));
    return needs.every((name, index) => arrived[index] || !name.startsWith(MODULE));
  }

  private inTurn(task: () => Promise<Reply>): Promise<Reply> {
    const reply = this.queue.then(task);
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  private async outcome(reply: Reply): Promise<State> {
    if (reply.error !== undefined) throw new Error(reply.error);
    await this.settled();
    return this.state();
  }
}

/** Puts `window.kavics` in place at once; its calls wait for the engine. */
export function publish(starting: Promise<Commands>): Kavics {
  let running: Commands | undefined;
  const ready = starting.then((commands) => {
    running = commands;
  });
  // The notice has told the user already.
  ready.catch(() => undefined);
  window.kavics = {
    ready,
    open: async (link) => (await starting).open(String(link)),
    play: async (move) => (await starting).play(String(move)),
    state: () =>
      running?.state() ?? {
        game: null,
        view: null,
        link: '#/',
        moves: [],
        over: false,
        winner: null,
        you: null,
        player: null,
      },
  };
  return window.kavics;
}
