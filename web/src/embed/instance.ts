import type { Call, Notification } from '../messages';
import type { State } from '../protocol';

interface Waiting {
  resolve(state: State): void;
  reject(error: Error): void;
}

/** One running engine: its frame, and the calls to it. */
export class Instance {
  readonly frame = document.createElement('iframe');
  readonly ready: Promise<State>;
  isReady = false;

  /** By a call's id. */
  private readonly waiting = new Map<unknown, Waiting>();
  private calls: Promise<unknown> = Promise.resolve();
  private nextId = 0;

  /** web/src/figure.ts explains `name`. */
  constructor(
    address: string,
    name: string,
    private readonly onNews: (notification: Notification) => void,
  ) {
    Object.assign(this.frame, { name, src: address, loading: 'eager', allowFullscreen: true });
    this.ready = new Promise((resolve, reject) => this.waiting.set('ready', { resolve, reject }));
    this.ready.catch(() => undefined);
    addEventListener('message', this.hear);
  }

  call(method: Call['method'], argument?: string): Promise<State> {
    const call: Call = { kavics: 'call', id: this.nextId++, method, argument };
    const result = this.ready.then(
      () =>
        new Promise<State>((resolve, reject) => {
          this.waiting.set(call.id, { resolve, reject });
          this.frame.contentWindow?.postMessage(call, '*');
        }),
    );
    this.calls = Promise.allSettled([this.calls, result]);
    return result;
  }

  /** Once every call so far has been answered. */
  async lastState(): Promise<State> {
    await this.calls;
    return this.call('state');
  }

  stop(): void {
    removeEventListener('message', this.hear);
    this.frame.remove();
    for (const { reject } of this.waiting.values()) reject(new Error('The game was removed from the page.'));
  }

  private take(id: unknown): Waiting | undefined {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    return waiting;
  }

  private readonly hear = ({ source, data }: MessageEvent<Notification>): void => {
    if (!source || source !== this.frame.contentWindow) return;
    if (data.kavics === 'result') this.take(data.id)?.resolve(data.state);
    else if (data.kavics === 'error') this.take(data.id)?.reject(new Error(data.message));
    else this.onNews(data);
    if (data.kavics !== 'ready') return;
    this.isReady = true;
    this.take('ready')?.resolve(data.state);
  };
}
