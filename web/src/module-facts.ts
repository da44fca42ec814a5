// What the site build and the page agree on about the engine's modules.

/** It comes with the page, and runs the home screen and the queen's Play. */
export const FIRST_MODULE = 'first';

export interface ModuleFacts {
  /** Every module that must be linked before this one, except the first. */
  needs: string[];
  /** To be fetched once this one is on screen. */
  next: string[];
}
