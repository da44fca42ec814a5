// Each of these must be set before the page loads. They are text, so that no compiler adds helpers to them.

/** Keeps the engine's memory in `window.memory`. */
export function watchMemory(page) {
  return page.addInitScript(`{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      window.memory ??= Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
      return instance;
    };
  }`);
}

/** Counts the frames and timers asked for in `window.callbacks`. */
export function countCallbacks(page) {
  return page.addInitScript(`
    window.callbacks = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const real = window[name];
      window[name] = (...values) => {
        window.callbacks++;
        return real(...values);
      };
    }
  `);
}

/**
 * Colouring pixels in software is most of what a frame costs, so WebGL skips that last step until
 * `window.isWatched` is set. Layout, shaders and uploads run as ever.
 */
export function paintOnlyWhenWatched(context) {
  return context.addInitScript(`
    for (const name of ['clear', 'drawElements']) {
      const real = WebGLRenderingContext.prototype[name];
      WebGLRenderingContext.prototype[name] = function (...values) {
        if (window.isWatched) real.apply(this, values);
      };
    }
  `);
}
