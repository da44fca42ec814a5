/** The room, in ems, under which the style sheets change the layout. */
const WIDTHS = { narrow: 36, snug: 42, slim: 49 };
const LOW = 30;

/**
 * Gives a layer the classes that fit its room. A media query would not see that the text has been enlarged,
 * and Safari 15 has no container queries.
 */
export function watchRoom(layer: HTMLElement): ResizeObserver {
  const measure = (): void => {
    const em = Number.parseFloat(getComputedStyle(layer).fontSize);
    for (const [name, limit] of Object.entries(WIDTHS))
      layer.classList.toggle(name, layer.offsetWidth < limit * em);
    layer.classList.toggle('low', layer.offsetHeight < LOW * em);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(layer, { box: 'border-box' });
  measure();
  return observer;
}
