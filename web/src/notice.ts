import { manifest, pageString } from './manifest';

export type Failure = 'no_wasm' | 'no_webgl' | 'no_download' | 'crashed';

/** A guess that is good enough for the notice and for fetching early; the engine has the last word. */
export function likelyLanguage(preferred: string): string {
  const fromLink = /[?&]lang=([a-z]+)/i.exec(location.hash)?.[1];
  const known = Object.keys(manifest.strings);
  const wishes = [fromLink, preferred, ...navigator.languages].map((tag) =>
    tag?.split('-')[0]?.toLowerCase(),
  );
  return wishes.find((code) => code !== undefined && known.includes(code)) ?? known[0] ?? '';
}

/** The plain HTML that stands in for the canvas while it loads, or when it cannot. */
export class Notice {
  private readonly box = document.getElementById('notice') as HTMLElement;
  private readonly text = document.getElementById('notice-text') as HTMLElement;

  constructor(language: string) {
    document.documentElement.lang = language;
    this.text.textContent = pageString('loading');
  }

  hide(): void {
    this.box.hidden = !this.box.classList.contains('failed');
  }

  fail(failure: Failure): Error {
    const message = pageString(failure);
    this.text.setAttribute('role', 'alert');
    this.text.textContent = message;
    this.box.classList.add('failed');
    this.box.hidden = false;
    return new Error(message);
  }
}
