import type { Engine } from './engine';
import { isFramed } from './framed';
import { manifest } from './manifest';

/** Stores the whole site for use without a connection, and lets the home screen say so once it has. */
export async function keepOffline(engine: Engine): Promise<void> {
  // A portal's visitor has not asked for that download.
  if (manifest.inline || isFramed) return;
  try {
    await navigator.serviceWorker.register('worker.js');
  } catch {
    // Offline already, or no HTTPS. A worker from an earlier visit still counts.
  }
  await navigator.serviceWorker?.ready;
  if (navigator.serviceWorker) engine.send('deliver', 'offline', 'ready');
}
