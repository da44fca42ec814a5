import type { ModuleFacts } from './module-facts';

/** What the site build writes into the page. */
export interface Manifest {
  /** From a resource's name to its file, or, in the single-file build, to its bytes in base64. */
  files: Record<string, string>;
  inline: boolean;
  modules: Record<string, ModuleFacts>;
  /** The article that has each game's section. The single file and SCORM packages have none. */
  articles?: Record<string, string>;
  /** The module of each ready lesson's first item, by its name in a link, such as 2.1. */
  readyItems?: Record<string, string>;
  /** The page.* strings of each language. The first language is the fallback. */
  strings: Record<string, Record<string, string>>;
}

export const manifest: Manifest = JSON.parse(document.getElementById('manifest')?.textContent ?? '');

/** In the page's present language. */
export function pageString(key: string): string {
  return manifest.strings[document.documentElement.lang]?.[key] ?? key;
}
