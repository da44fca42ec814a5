// embed.js: the <kavics-game link="#/queen/play?from=11-15"> element, for a host page to load.
import type { Call, Notification } from './messages';
import type { State } from './protocol';

/** The page.* strings of each language, and each game's title as title.<game>. The site build fills them in. */
declare const STRINGS: Record<string, Record<string, string>>;

const APP = new URL('index.html', (document.currentScript as HTMLScriptElement).src).href;
const NARROW = 600;
const BAR_HEIGHT = 44;

interface Waiting {
  resolve(state: State): void;
  reject(error: Error): void;
}

// Safari before 16.4 has only these names.
declare global {
  interface Element {
    webkitRequestFullscreen?(): undefined;
  }
  interface Document {
    webkitFullscreenElement?: Element;
    webkitExitFullscreen(): void;
  }
}

const isScreenFull = (): boolean => Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);

const fragmentOf = (link: string): string =>
  link.includes('#') ? link.slice(link.indexOf('#')) : `#${link}`;

function embedded(link: string): string {
  const fragment = fragmentOf(link);
  return `${fragment}${fragment.includes('?') ? '&' : '?'}embed=1`;
}

function words(link: string): Record<string, string> {
  const wishes = [/[?&]lang=([a-z]+)/i.exec(link)?.[1], document.documentElement.lang, navigator.language];
  const known = wishes.map((tag) => STRINGS[tag?.slice(0, 2).toLowerCase() ?? '']);
  return known.find(Boolean) ?? STRINGS.en ?? {};
}

// Styles are set from script, which a host's CSP allows where it would refuse a <style>.
class KavicsGame extends HTMLElement {
  static observedAttributes = ['link'];

  private readonly box = document.createElement('div');
  private readonly frame = document.createElement('iframe');
  private readonly fullScreen = document.createElement('button');
  /** What a game that has not started shows, and so prints. */
  private readonly poster = document.createElement('a');
  private readonly waiting = new Map<unknown, Waiting>();
  private readonly sizes = new ResizeObserver(() => this.fit());
  private readonly sight = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.start(),
    { rootMargin: '200px' },
  );
  private nextId = 0;
  private isFull = false;
  /** What a figure has asked for, or 0. */
  private needed = 0;
  private onReady = (): void => undefined;
  private started?: Promise<void>;

  constructor() {
    super();
    Object.assign(this.box.style, {
      display: 'flex',
      flexDirection: 'column',
      inset: '0',
      zIndex: '2147483647',
    });
    Object.assign(this.frame.style, {
      flex: '1',
      width: '100%',
      minHeight: '0',
      border: '0',
      borderRadius: '14px',
    });
    this.frame.loading = 'eager';
    Object.assign(this.fullScreen.style, {
      alignSelf: 'flex-end',
      height: `${BAR_HEIGHT}px`,
      padding: '0 14px',
      border: '0',
      background: 'none',
      color: 'inherit',
      font: '600 15px system-ui, sans-serif',
      cursor: 'pointer',
    });
    this.fullScreen.addEventListener('click', () => this.setFull(!this.isFull));
    for (const type of ['fullscreenchange', 'webkitfullscreenchange'])
      this.box.addEventListener(type, () => isScreenFull() || this.setFull(false));
    Object.assign(this.poster.style, {
      padding: '14px',
      color: 'inherit',
      overflowWrap: 'break-word',
      whiteSpace: 'pre-line',
    });
    this.box.append(this.poster, this.frame, this.fullScreen);
    this.attachShadow({ mode: 'open' }).append(this.box);
  }

  /** Starts the game now, even out of sight. */
  get ready(): Promise<void> {
    return this.start();
  }

  open(link: string): Promise<State> {
    return this.call('open', embedded(link));
  }

  play(move: string): Promise<State> {
    return this.call('play', move);
  }

  state(): Promise<State> {
    return this.call('state');
  }

  connectedCallback(): void {
    if (getComputedStyle(this).display !== 'none') this.style.display = 'block';
    addEventListener('message', this.hear);
    this.sizes.observe(this);
    this.sight.observe(this);
    this.fit();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.hear);
    this.sizes.disconnect();
    this.sight.disconnect();
    // A frame that is put back loads afresh.
    this.started = undefined;
    this.frame.removeAttribute('src');
    this.poster.style.display = '';
    for (const { reject } of this.waiting.values()) reject(new Error('The game was removed from the page.'));
    this.waiting.clear();
  }

  attributeChangedCallback(): void {
    this.fit();
    // The game shows a refused link itself.
    if (this.started) this.open(this.link).catch(() => undefined);
  }

  private get link(): string {
    return this.getAttribute('link') ?? '#/';
  }

  private start(): Promise<void> {
    this.started ??= new Promise((resolve) => {
      this.onReady = resolve;
      this.frame.src = APP + embedded(this.link);
    });
    this.poster.style.display = 'none';
    return this.started;
  }

  private async call(method: Call['method'], argument?: string): Promise<State> {
    await this.start();
    const call: Call = { kavics: 'call', id: this.nextId++, method, argument };
    return new Promise((resolve, reject) => {
      this.waiting.set(call.id, { resolve, reject });
      this.frame.contentWindow?.postMessage(call, '*');
    });
  }

  private readonly hear = ({ source, data }: MessageEvent<Notification>): void => {
    if (!source || source !== this.frame.contentWindow) return;
    if (data.kavics === 'result' || data.kavics === 'error') {
      const waiting = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if (data.kavics === 'result') waiting?.resolve(data.state);
      else waiting?.reject(new Error(data.message));
    } else if (data.kavics === 'height') {
      this.needed = data.height;
      this.fit();
    } else if (data.kavics === 'ready') {
      this.onReady();
    } else {
      const { kavics, ...detail } = data;
      this.dispatchEvent(new CustomEvent(kavics, { detail, bubbles: true }));
    }
  };

  /** Landscape where there is room for the panel beside the board, and portrait where there is not. */
  private fit(): void {
    const width = this.clientWidth;
    const height =
      width < NARROW ? Math.max(width * 1.3, 680) : Math.max(Math.min(width * 0.75, innerHeight - 80), 480);
    Object.assign(this.box.style, {
      position: this.isFull ? 'fixed' : 'static',
      height: this.isFull ? '100%' : `${Math.round(this.needed || height) + BAR_HEIGHT}px`,
      background: this.isFull ? '#1f2a44' : '',
      color: this.isFull ? '#fff' : '',
    });
    const strings = words(this.link);
    this.fullScreen.textContent = strings[this.isFull ? 'leave_full_screen' : 'full_screen'] ?? '';
    const title = strings[`title.${/^#\/?([a-z]+)/i.exec(fragmentOf(this.link))?.[1]?.toLowerCase()}`];
    this.frame.title = title ? `${title} – Kavics` : 'Kavics';
    this.poster.href = APP + fragmentOf(this.link);
    this.poster.textContent = `${this.frame.title}\n${this.poster.href}`;
  }

  /** Where there is no full screen, as on an iPhone, the game still fills the window. */
  private setFull(isFull: boolean): void {
    this.isFull = isFull;
    this.fit();
    const box: Element = this.box;
    if (isFull) (box.requestFullscreen ?? box.webkitRequestFullscreen)?.call(box)?.catch(() => undefined);
    else if (isScreenFull()) void (document.exitFullscreen ?? document.webkitExitFullscreen).call(document);
  }
}

if (!customElements.get('kavics-game')) customElements.define('kavics-game', KavicsGame);
