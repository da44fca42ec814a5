import type { Engine } from './engine';
import { isFramed } from './framed';

/** Safari throws when the address is changed too often. */
const RETRY_MS = 2000;

/** Keeps the address on the game. Moves replace it, and only another screen adds a step for Back. */
export function followAddress(engine: Engine, open: (link: string) => Promise<unknown>): void {
  let link = '#/';
  let visits = 0;
  let isNewScreen = false;
  let retry = 0;

  const write = (): void => {
    clearTimeout(retry);
    try {
      const address = location.href.split('#')[0] + link;
      // A frame's steps would be the host page's too.
      if (isNewScreen && !isFramed) history.pushState(null, '', address);
      else history.replaceState(null, '', address);
      isNewScreen = false;
    } catch {
      // A sandboxed frame refuses for good, and must not keep a timer running.
      if (origin !== 'null') retry = window.setTimeout(write, RETRY_MS);
    }
  };

  engine.listen(({ screen }) => {
    if (!screen) return;
    if (document.title !== screen.title) document.title = screen.title;
    setLanguage(screen.language);
    if (screen.link === link) return;
    link = screen.link;
    isNewScreen ||= screen.visits !== visits;
    visits = screen.visits;
    write();
  });

  // A refused link leaves the game as it was, and so the address goes back to it.
  addEventListener('hashchange', () => open(location.hash).then(write, write));
}

function setLanguage(language: string): void {
  if (language && document.documentElement.lang !== language) document.documentElement.lang = language;
}
