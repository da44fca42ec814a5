import type { Engine } from './engine';
import { isFramed } from './framed';
import type { Command } from './protocol';

/** Safari throws at the 101st change of the address in 30 seconds, and a drag changes it in every frame. */
const DRAG_MS = 500;
const RETRY_MS = 2000;
/** The ids of the menu, the map, Rules and New game, which the engine draws itself. */
const DIALOG = /^(setup|\w+-sheet)$/;
const SHEET_KEY = /([?&])(?:amp;)?sheet=([^&]*)&?/gi;

/** What the address names: a screen of the engine, and the sheet that lies over it, if any. */
export interface Place {
  link: string;
  sheet: string;
}

/** Kept with each step that Kavics writes. A sheet's step and the step under it have the same `screen`. */
interface Step {
  screen: number;
  isSheet: boolean;
  /** Added for one of the engine's own sheets. It stays when that is closed, and serves for the next. */
  isSpare?: boolean;
  /** The player whose work it shows. Steps of earlier releases have none. */
  owner?: string;
}

const presentStep = (): Step | null => history.state;
const newScreen = (): Step => ({ screen: Math.random(), isSheet: false });

/** The engine never sees the sheet's key, so it cannot get into a link that is saved or shared. */
export function placeOf(address: string): Place {
  const sheet = [...address.matchAll(SHEET_KEY)].pop()?.[2]?.toLowerCase();
  if (sheet === undefined) return { link: address, sheet: '' };
  return { link: address.replace(SHEET_KEY, '$1').replace(/[?&]$/, ''), sheet };
}

/**
 * Keeps the address on the game and its sheet. Moves replace it. Only another screen or a sheet adds a step
 * for Back, and nothing does in a frame, whose steps would be the host page's too.
 */
export class Address {
  private link = '#/';
  private sheet = placeOf(location.hash).sheet;
  private visits = 0;
  private owner = '';
  private newStep?: 'screen' | 'sheet' | 'spare';
  private hasDialog = false;
  private step = presentStep();
  /** From a closed sheet's step, which takes the browser a moment. Writing waits for it. */
  private isGoingBack = false;
  /** The link or its owner has changed since the last write. */
  private isBehind = false;
  private hasFingerLifted = false;
  /** Of a write that has been put off. */
  private timer = 0;

  constructor(private readonly engine: Engine) {
    engine.listen(({ screen }, command) => {
      if (!screen) return;
      if (document.title !== screen.title) document.title = screen.title;
      setLanguage(screen.language);
      this.isBehind ||= screen.link !== this.link || screen.owner !== this.owner;
      this.link = screen.link;
      this.owner = screen.owner;
      if (screen.visits !== this.visits && this.isBehind) this.newStep = 'screen';
      this.visits = screen.visits;
      const hadDialog = this.hasDialog;
      this.hasDialog = screen.mirror?.order?.some((id) => DIALOG.test(id)) ?? hadDialog;
      if (this.hasDialog && !hadDialog && !presentStep()?.isSpare) this.newStep ??= 'spare';
      if (this.isBehind || this.newStep === 'spare') this.catchUp(command);
    });
    addEventListener('popstate', () => this.leaveSpareStep());
  }

  /** Back closes the engine's sheet. If none is open, it goes on to the screen before. */
  private leaveSpareStep(): void {
    const left = this.step;
    const present = presentStep();
    if (!present || present.screen !== left?.screen) return;
    this.step = present;
    if (!left.isSpare || present.isSheet) return;
    if (this.hasDialog) this.engine.send('key', 'Escape', performance.now(), false);
    else setTimeout(() => history.back());
  }

  /** What the address names, or home if it shows the work of a player who no longer holds the tablet. */
  place(address: string, isReload: boolean): Place {
    const place = placeOf(address);
    const link = this.engine.send('destination', place.link, presentStep()?.owner ?? '', isReload)
      .answer as string;
    return link === place.link ? place : { link, sheet: '' };
  }

  /** Calls back when Back, Forward or the user changes the address. `link` is absent if the screen stays. */
  follow(go: (sheet: string, link: string | undefined, isReturn: boolean) => Promise<unknown>): void {
    addEventListener('hashchange', ({ newURL }) => {
      const { link, sheet } = this.place(new URL(newURL).hash, false);
      // The game may have gone on since that step was written, so its link would take moves back.
      const stays = this.step !== null && this.step.screen === presentStep()?.screen;
      this.step = presentStep();
      const wasOurs = this.isGoingBack && stays;
      this.isGoingBack = false;
      if (wasOurs) return this.write();
      this.sheet = sheet;
      this.isBehind = false;
      // A refused link leaves the game as it was, and so the address goes back to it.
      const write = (): void => this.write();
      go(sheet, stays ? undefined : link, this.step !== null).then(write, write);
    });
  }

  /** The sheet that the user has opened, or none if it has been closed. */
  showSheet(sheet: string): void {
    if (sheet === this.sheet) return;
    const hasStep = presentStep()?.isSheet && !this.isGoingBack;
    if (!this.sheet && !hasStep) this.newStep ??= 'sheet';
    this.sheet = sheet;
    if (!sheet && hasStep) {
      this.isGoingBack = true;
      history.back();
    }
    this.write();
  }

  /** A tap's link is written with its save, after the frame. A drag's is written now and then. */
  private catchUp(command: Command): void {
    this.hasFingerLifted ||= command === 'pointer';
    const canWait =
      command === 'pointer' || command === 'frame' || (command === 'save' && !this.hasFingerLifted);
    // Back has come first, and its `hashchange` is on the way. The link belongs to the step that was left.
    if (command === 'save' && this.step?.screen !== presentStep()?.screen) return;
    if (this.newStep || !canWait) this.write();
    else if (!this.hasFingerLifted) this.timer ||= window.setTimeout(() => this.write(), DRAG_MS);
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.isBehind = false;
    this.hasFingerLifted = false;
    if (this.isGoingBack) return;
    const under = location.href.split('#')[0] + this.link;
    const address = this.sheet ? `${under}${this.link.includes('?') ? '&' : '?'}sheet=${this.sheet}` : under;
    const owned = (step: Step): Step => ({ ...step, owner: this.owner });
    try {
      if (this.newStep === 'screen' && !isFramed) {
        history.pushState(owned(newScreen()), '', address);
      } else if ((this.newStep === 'spare' || (this.newStep && this.sheet)) && !isFramed) {
        const present = presentStep();
        const step = owned(present?.isSpare ? present : newScreen());
        const isSheet = this.sheet !== '';
        history.replaceState(step, '', under);
        history.pushState({ ...step, isSheet, isSpare: !isSheet } satisfies Step, '', address);
      } else {
        history.replaceState(owned(presentStep() ?? newScreen()), '', address);
      }
      this.newStep = undefined;
      this.step = presentStep();
    } catch {
      // A sandboxed frame refuses for good, and must not keep a timer running.
      if (origin !== 'null') this.timer = window.setTimeout(() => this.write(), RETRY_MS);
    }
  }
}

function setLanguage(language: string): void {
  if (language && document.documentElement.lang !== language) document.documentElement.lang = language;
}
