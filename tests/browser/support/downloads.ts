export const codeOf = (module) => `**/engine-${module}.*.wasm`;

/** Refuses every module that the page asks for once its first screen is up. */
export function refuseLaterModules(page) {
  return page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (file) =>
      document.getElementById('notice').hidden && /^(engine|text)-/.test(file)
        ? Promise.reject(new TypeError('Refused'))
        : fetch(file);
  });
}

/** Unlike `setOffline`, this leaves nothing to come from the browser's cache either. */
export const cutConnection = (page) => page.route('**', (route) => route.abort());
