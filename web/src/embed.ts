// embed.js, for a host page to load: the <kavics-game link="#/queen/play?from=11-15"> element, and the links in
// the text that set one.
import { KavicsGame } from './embed/element';
import { isPlainClick } from './embed/links';

/** <a href="#/queen/play?from=5-7&figure=1" data-kavics="ID"> */
function followTextLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[data-kavics]') : null;
  const game = document.getElementById(link?.getAttribute('data-kavics') ?? '');
  if (!link || !(game instanceof KavicsGame) || !isPlainClick(event)) return;
  event.preventDefault();
  game.scrollIntoView({ block: 'nearest' });
  // The game shows a refused link itself.
  game.open(link.getAttribute('href') ?? '').catch(() => undefined);
}

if (!customElements.get('kavics-game')) {
  customElements.define('kavics-game', KavicsGame);
  document.addEventListener('click', followTextLink);
}
