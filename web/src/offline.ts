import type { Engine } from './engine';
import { isFramed } from './framed';
import { manifest } from './manifest';
import type { Progress, Wish } from './worker/wishes';

function ask(worker: ServiceWorker, wish: Wish, hear: (progress: Progress) => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => hear(data);
  worker.postMessage(wish, [port2]);
}

/** Stores the whole site for use without a connection, and tells src/app/footer.cpp how that stands. */
export function keepOffline(engine: Engine): void {
  // A portal's visitor has not asked for that download, and there are no workers without HTTPS.
  if (manifest.inline || isFramed || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  /** Not `workers.ready`, which may be the worker of a portal round this folder. */
  let ours: ServiceWorkerRegistration | undefined;
  /** The worker of this page's version. No other may be asked to check, since it would delete that version. */
  let own = workers.controller;
  let isWhole = false;
  let isUpdating = false;
  let isHome = true;

  const hasUpdate = () => ours?.active && (ours.waiting || ours.active !== own);
  const show = (): void =>
    void engine.send('deliver', 'offline', hasUpdate() ? 'update' : isWhole ? 'ready' : '');
  const hear = (progress: Progress): void => {
    isWhole = progress === 'whole';
    show();
  };
  const check = (): void => {
    if (ours?.installing) ours.installing.onstatechange = check;
    if (ours?.active && ours.active.scriptURL !== own?.scriptURL) own = ours.active;
    if (hasUpdate()) show();
    else if (ours?.active) ask(ours.active, 'check', hear);
  };
  const register = async (): Promise<void> => {
    ours = await workers.register('worker.js').catch(() => ours);
    if (ours) ours.onupdatefound = check;
    check();
  };
  // An app on a home screen may go for weeks without a reload.
  const refresh = (): void => {
    if (!document.hidden) register().then(() => ours?.update().catch(() => undefined));
  };
  const update = (waiting: ServiceWorker): void => {
    isUpdating = true;
    ask(waiting, 'take over', (progress) => {
      if (progress !== 'failed') return;
      isUpdating = false;
      engine.send('warn', 'app.no_game_code');
    });
  };

  workers.addEventListener('controllerchange', () => (isUpdating ? location.reload() : check()));
  engine.listen(({ screen, requests }) => {
    if (requests.some(({ kind }) => kind === 'update')) {
      if (ours?.waiting) update(ours.waiting);
      else location.reload();
    }
    if (!screen || isHome === !/^#\/\w/.test(screen.link)) return;
    isHome = !isHome;
    if (isHome) check();
  });
  addEventListener('online', refresh);
  document.addEventListener('visibilitychange', refresh);
  void register();
}
