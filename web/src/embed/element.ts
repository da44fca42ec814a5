import { fillScreen, isScreenFull, onScreenChange } from '../full-screen';
import type { Call, Notification } from '../messages';
import type { State } from '../protocol';
import { Instance } from './instance';
import { APP, embedded, fragmentOf, isExplore, isPlainClick, keyOf, wordsFor } from './links';
import { forget, noteSight, type Sleeper, withAwake } from './rota';
import { figureHeight, gameHeight, roomForControls } from './size';

const BAR_HEIGHT = 44;

// Styles are set from script, which a host's CSP allows where it would refuse a <style>.
function styled<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, css: string): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = css;
  return element;
}

/** <kavics-game>. A game runs from when it first comes into sight, and a figure when the rota lets it. */
export class KavicsGame extends HTMLElement implements Sleeper {
  static observedAttributes = ['link'];

  private readonly box = styled('div', 'inset:0');
  /** What it shows, and so prints, while it is not running: the editor's poster, or else a link. */
  private readonly poster = styled('slot', 'display:block;height:100%;overflow:hidden;text-align:center');
  private readonly plainPoster = styled(
    'a',
    'display:block;padding:14px;color:inherit;overflow-wrap:break-word;white-space:pre-line',
  );
  private readonly fullScreen = styled(
    'button',
    `position:absolute;right:0;bottom:0;height:${BAR_HEIGHT}px;padding:0 14px;border:0;background:none;
    color:inherit;font:600 15px system-ui,sans-serif;cursor:pointer`,
  );
  private readonly sizes = new ResizeObserver(() => this.fit());
  private readonly sight = new IntersectionObserver(
    (entries) => {
      const isInSight = entries.pop()?.isIntersecting ?? false;
      if (this.isFigure) noteSight(this, isInSight);
      else if (isInSight) void this.wake();
    },
    { rootMargin: '200px' },
  );
  private instance?: Instance;
  /** The link that a figure was last set to, and the one that it had when it was put to sleep. */
  private setTo?: string;
  private leftAt?: string;
  /** The height that the engine has asked for at this width, or 0 for a screen that is no figure. */
  private asked?: number;
  private fittedWidth = 0;
  private isFull = false;
  private showsFrame = false;

  constructor() {
    super();
    this.box.setAttribute('part', 'box');
    this.poster.name = 'poster';
    this.poster.append(this.plainPoster);
    this.poster.addEventListener('focusin', () => this.ready.catch(() => undefined));
    this.poster.addEventListener('click', (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      // If the engine cannot start, the frame says why.
      this.showsFrame = true;
      this.ready.catch(() => undefined);
      this.fit();
    });
    this.fullScreen.addEventListener('click', () => this.setFull(!this.isFull));
    onScreenChange(this.box, ({ target }) => target !== this.box || isScreenFull() || this.setFull(false));
    this.box.append(this.poster, this.fullScreen);
    this.attachShadow({ mode: 'open' }).append(this.box);
  }

  /** Starts the game now, even out of sight. */
  get ready(): Promise<void> {
    return this.use(async ({ ready }) => void (await ready));
  }

  async open(link: string): Promise<State> {
    const state = await this.call('open', embedded(link, this));
    this.setTo = state.link;
    return state;
  }

  play(move: string): Promise<State> {
    return this.call('play', move);
  }

  state(): Promise<State> {
    return this.call('state');
  }

  connectedCallback(): void {
    if (getComputedStyle(this).display !== 'none') this.style.display = 'block';
    this.sizes.observe(this);
    this.sight.observe(this);
    this.fit();
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
    this.sight.disconnect();
    forget(this);
    // An element that is put back begins afresh.
    this.setTo = this.leftAt = undefined;
    this.sleep();
  }

  attributeChangedCallback(): void {
    // The game shows a refused link itself.
    if (this.instance) this.open(this.link).catch(() => undefined);
    else this.setTo = this.leftAt = this.asked = undefined;
    if (!this.isConnected) return;
    // A game may have become a figure, so its sight is reported again.
    this.sight.unobserve(this);
    this.sight.observe(this);
    this.fit();
  }

  wake(): Promise<unknown> {
    return this.running().ready.catch(() => undefined);
  }

  async remember(): Promise<void> {
    const state = this.instance?.isReady ? await this.instance.lastState() : undefined;
    // One whose link was refused has no game, and is to say so again.
    if (state?.game) this.leftAt = state.link;
  }

  sleep(): void {
    this.instance?.stop();
    this.instance = undefined;
    this.showsFrame = false;
    this.fit();
  }

  private get link(): string {
    return this.getAttribute('link') ?? '#/';
  }

  private get isFigure(): boolean {
    return keyOf(this.link, 'figure') === '1';
  }

  private running(): Instance {
    if (this.instance) return this.instance;
    const address = APP + (this.leftAt ?? embedded(this.link, this));
    this.instance = new Instance(address, this.setTo ?? 'kavics-game', (news) => this.hear(news));
    const { frame } = this.instance;
    frame.setAttribute('part', 'frame');
    frame.style.cssText = 'position:absolute;top:0;left:0;width:100%;border:0;border-radius:14px';
    this.poster.after(frame);
    this.showsFrame ||= !this.querySelector('[slot=poster]') && !this.contains(document.activeElement);
    this.fit();
    return this.instance;
  }

  private use<Result>(job: (instance: Instance) => Promise<Result>): Promise<Result> {
    const begin = () => job(this.running());
    return this.isFigure ? withAwake(this, begin) : begin();
  }

  private call(method: Call['method'], argument?: string): Promise<State> {
    return this.use((instance) => instance.call(method, argument));
  }

  private hear(news: Notification): void {
    if (news.kavics === 'height') {
      this.asked = news.height;
    } else if (news.kavics === 'fill-window') {
      this.setFull(!this.isFull);
    } else if (news.kavics === 'ready') {
      if (news.state.game) this.setTo ??= news.state.link;
      this.showsFrame = true;
      // The keyboard has come to the poster, which is about to go.
      if (this.matches(':focus-within')) this.instance?.frame.focus({ preventScroll: true });
    } else {
      const { kavics, ...detail } = news;
      this.dispatchEvent(new CustomEvent(kavics, { detail, bubbles: true }));
    }
    this.fit();
  }

  private fit(): void {
    const { clientWidth, isFull, link } = this;
    if (!this.instance && clientWidth !== this.fittedWidth) this.asked = undefined;
    this.fittedWidth = clientWidth;
    const figure =
      this.asked ?? (this.isFigure ? figureHeight(clientWidth, Number(keyOf(link, 'height'))) : 0);
    const controls = isExplore(link)
      ? roomForControls(clientWidth, keyOf(link, 'tool') ?? keyOf(link, 'topic'))
      : 0;
    const bar = figure && !isFull ? 0 : BAR_HEIGHT;
    Object.assign(this.box.style, {
      position: isFull ? 'fixed' : 'relative',
      zIndex: isFull ? '2147483647' : '',
      height: isFull ? '100%' : `${figure ? figure + controls : gameHeight(clientWidth) + bar}px`,
      background: isFull ? '#1f2a44' : '',
      color: isFull ? '#fff' : '',
    });

    const words = wordsFor(link, this);
    this.fullScreen.hidden = bar === 0;
    this.fullScreen.textContent = words[isFull ? 'leave_full_screen' : 'full_screen'] ?? '';
    this.plainPoster.href = APP + fragmentOf(link);
    this.plainPoster.textContent = `${words.title}\n${this.plainPoster.href}`;
    const frame = this.instance?.frame;
    this.poster.style.visibility = frame && this.showsFrame ? 'hidden' : '';
    if (!frame) return;
    frame.title = words.title ?? '';
    // A frame that is hidden in any other way may not be let run.
    Object.assign(frame.style, {
      height: `calc(100% - ${bar}px)`,
      opacity: this.showsFrame ? '' : '0',
      pointerEvents: this.showsFrame ? '' : 'none',
    });
  }

  /** Where there is no full screen, as on an iPhone, the game still fills the window. */
  private setFull(isFull: boolean): void {
    this.isFull = isFull;
    this.fit();
    fillScreen(this.box, isFull);
  }
}
