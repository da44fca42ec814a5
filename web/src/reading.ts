// The page's part in figures and articles.
import type { Commands } from './api';
import type { Engine } from './engine';
import { isFramed } from './framed';
import type { Graphics } from './graphics';
import { manifest, pageString } from './manifest';
import { part } from './parts';
import type { Screen } from './protocol';

/** Loads a figure's menu once a figure is on screen, and saves a picture for a screen that asks. */
export function serveFigures(engine: Engine, graphics: Graphics, commands: Commands): void {
  let latest: Screen;
  let opened = commands.state().link;
  let isAsked = false;
  const refuse = () => engine.send('warn', 'app.no_game_code');
  const save = (shares: number[]) =>
    part('figure').then(({ savePicture }) => {
      const canvas = graphics.picture();
      const { width } = canvas.getBoundingClientRect();
      savePicture(
        canvas,
        latest.link,
        shares.map((share) => share * width),
      );
    }, refuse);
  engine.listen(({ screen, error, requests }, command) => {
    for (const request of requests) if (request.kind === 'picture') void save(request.part);
    if (!screen) return;
    latest = screen;
    if (command === 'open' && error === undefined) opened = screen.link;
    if (!screen.picture || isAsked) return;
    isAsked = true;
    const page = {
      engine,
      draw: () => graphics.picture(),
      open: (link: string) => commands.enter(link),
      say: pageString,
    };
    part('figure').then(({ addControls }) => addControls(page, latest, opened), refuse);
  });
}

/** Lets each Why lead to its section, where the articles lie beside this page. */
export function offerArticles(engine: Engine): void {
  const { articles } = manifest;
  if (!articles) return;
  engine.send('deliver', 'articles', 'here');
  engine.listen(({ requests }) => {
    for (const request of requests) {
      if (request.kind !== 'article') continue;
      const name = articles[request.game];
      const address = name ? `read/${name}.${document.documentElement.lang}.html#${request.game}` : 'read/';
      // An embed must not turn into an article.
      if (isFramed) open(address, '_blank', 'noopener');
      else location.assign(address);
    }
  });
}
