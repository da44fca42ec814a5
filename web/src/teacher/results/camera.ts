import { part } from '../../parts';
import { alert, button, html, refill } from '../dom';
import type { Words } from '../words';

const PAUSE_MS = 120;
/** A hand-in's code has about a hundred squares a side, and each needs a few pixels. */
const WISH = { video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } } };
const REASONS: Record<string, string> = { NotAllowedError: 'refused', NotFoundError: 'none' };

export interface Camera {
  button: HTMLElement;
  view: HTMLElement;
}

/** Reads the codes that pupils hold up. `take` returns what to say of each. It stops when its view is gone. */
export function camera(words: Words, take: (text: string) => string): Camera {
  const view = html('div', { class: 'camera screen-only' });
  let running: HTMLVideoElement | undefined;

  const stop = (...message: HTMLElement[]): void => {
    running = undefined;
    toggle.textContent = words.say('camera');
    refill(view, ...message);
  };
  const watch = async (video: HTMLVideoElement): Promise<void> => {
    const scanner = await part('scanner').catch(() => undefined);
    if (!scanner) return stop(alert(words.any('app.no_teacher')));
    const stream = await navigator.mediaDevices.getUserMedia(WISH);
    const status = html(
      'p',
      { role: 'status', 'data-id': 'teacher/camera/status' },
      words.say('camera.ready'),
    );
    if (running === video) refill(view, video, status);
    video.srcObject = stream;
    for (let last = ''; running === video && video.isConnected; ) {
      const text = scanner.scan(video);
      if (text && text !== last) status.textContent = take(text);
      last = text ?? last;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    for (const track of stream.getTracks()) track.stop();
  };
  const toggle = button('camera', words.say('camera'), () => {
    if (running) return stop();
    if (!navigator.mediaDevices) return stop(alert(words.say('camera.insecure')));
    running = html('video', { autoplay: '', playsinline: '', 'aria-hidden': 'true' });
    running.muted = true;
    toggle.textContent = words.say('camera.stop');
    watch(running).catch(({ name }: Error) => stop(alert(words.say(`camera.${REASONS[name] ?? 'failed'}`))));
  });
  return { button: toggle, view };
}
