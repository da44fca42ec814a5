// Gives the user a file or a printout, and says so where the browser may have refused.
import { isFramed } from './framed';

/** The strings teacher.hand_over.* of each language. The site build fills them in. */
declare const HAND_OVER_STRINGS: Record<string, Record<string, string>>;

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;
/** Safari announces a printout a moment after it was asked for. */
const PRINT_MS = 1000;
const ID = 'hand-over';

const say = (key: string): string => HAND_OVER_STRINGS[document.documentElement.lang]?.[key] ?? '';

/** A strip over the game or its sheet, with one button. */
function show(message: string, action: string, press?: () => void): void {
  document.getElementById(ID)?.remove();
  const strip = Object.assign(document.createElement('div'), { id: ID });
  const text = Object.assign(document.createElement('p'), { textContent: say(message) });
  const button = Object.assign(document.createElement('button'), { textContent: say(action) });
  // From script, which a strict CSP allows, and which costs the first download nothing.
  strip.style.cssText = `position: fixed; inset: auto 12px 12px; display: flex; align-items: center; gap: 12px;
    max-width: 40em; margin: auto; padding: 12px 16px; border-radius: 14px; background: var(--ink)`;
  text.style.cssText = 'flex: 1; margin: 0; padding: 0; background: none; color: var(--paper)';
  button.style.cssText = `padding: 12px 16px; border: 0; border-radius: 12px; background: var(--paper);
    color: var(--ink); font: inherit; font-weight: 600`;
  text.setAttribute('role', 'alert');
  button.addEventListener('click', () => {
    strip.remove();
    press?.();
  });
  strip.append(text, button);
  (document.querySelector('[role=dialog]') ?? document.body).append(strip);
}

/** The share sheet opens only just after a tap, and making the file may have taken longer. */
function share(file: File): void {
  navigator.share({ files: [file] }).catch(({ name }: Error) => {
    if (name !== 'AbortError') show('ready', 'save', () => share(file));
  });
}

export function saveFile(file: File): void {
  // An app on an iPad's home screen cannot download.
  if (Reflect.get(navigator, 'standalone') && navigator.canShare?.({ files: [file] })) {
    share(file);
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  // A sandbox drops a download in silence, and a frame cannot tell whether it is in one.
  if (isFramed) show('no_file', 'close');
}

/** The name may be a user's own text. */
export function saveAs(blob: Blob, name: string, extension: string): void {
  const stem = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').trim() || 'kavics';
  saveFile(new File([blob], `${stem}.${extension}`, { type: blob.type }));
}

export function printPage(): void {
  const warning = isFramed ? window.setTimeout(() => show('no_print', 'close'), PRINT_MS) : 0;
  document.getElementById(ID)?.remove();
  addEventListener('beforeprint', () => clearTimeout(warning), { once: true });
  print();
}
