import type { Engine } from './engine';
import type { Item, Mirror } from './mirror';
import type { Screen } from './protocol';

const TAB_STOPS = 'button:not([tabindex="-1"]):not([aria-disabled]), input, textarea';

/** Focuses an item, or the first Tab stop in it. Returns whether anything took the focus. */
function enter(item: Item | undefined): boolean {
  if (!item) return false;
  const { element } = item;
  // A sheet takes the focus itself, so that it is read from the top. A menu has nothing above its first button.
  const isMenu = item.node.role === 'scroller' && element.firstElementChild?.matches('button');
  const isStop = !isMenu && element.matches('button, input, textarea, [tabindex]:not([data-id="stage"])');
  const target = isStop ? element : element.querySelector(TAB_STOPS);
  if (!(target instanceof HTMLElement)) return false;
  target.focus({ preventScroll: true });
  return true;
}

/**
 * Patches the mirror without losing the keyboard's place, and tells the engine where to draw the ring.
 * The focus moves only if it was in the mirror already, so a host page keeps its own.
 */
export function keepFocus(engine: Engine, mirror: Mirror): void {
  let usingKeyboard = true;
  let reported = '';
  let isPatching = false;
  /** Whether the user has moved the focus, as with Tab. Enter there is meant, however soon it comes. */
  let isSteered = false;

  const report = (): void => {
    mirror.placeTabStops();
    const item = document.hasFocus() ? mirror.itemOf(document.activeElement) : undefined;
    const visible = item !== undefined && (usingKeyboard || item.node.role === 'field');
    const summary = item ? `${visible} ${item.node.id}` : '';
    if (summary === reported && !isSteered) return;
    reported = summary;
    engine.send('focus', item?.node.id ?? '', visible, isSteered);
    isSteered = false;
  };
  // Focus events fire in the middle of a patch.
  const reportSoon = (): void => queueMicrotask(report);
  const setUsingKeyboard = (value: boolean) => (): void => {
    usingKeyboard = value;
    reportSoon();
  };

  addEventListener('keydown', setUsingKeyboard(true), true);
  addEventListener('pointerdown', setUsingKeyboard(false), true);
  mirror.root.addEventListener('focusin', () => {
    isSteered ||= !isPatching;
    reportSoon();
  });
  mirror.root.addEventListener('focusout', reportSoon);

  const patch = (screen: Screen): void => {
    const before = mirror.itemOf(document.activeElement)?.node;
    if (screen.mirror) mirror.patch(screen.mirror);
    mirror.placeTabStops();
    if (!before || !document.hasFocus() || enter(mirror.get(screen.focus))) return;
    const stage = mirror.get('stage');
    const isWaiting =
      stage !== undefined && stage.element === document.activeElement && stage.element.tabIndex < 0;
    if (mirror.itemOf(document.activeElement) && !isWaiting) return;
    if ([before.id, before.parent, 'stage'].some((id) => enter(mirror.get(id)))) return;
    // A board has no controls while the computer moves, or at the end. On Back, the next Enter would leave the game.
    if (stage) {
      stage.element.tabIndex = -1;
      stage.element.focus({ preventScroll: true });
      return;
    }
    mirror.root.querySelector<HTMLElement>(TAB_STOPS)?.focus({ preventScroll: true });
  };
  engine.listen(({ screen }) => {
    if (!screen?.mirror && !screen?.focus) return;
    isPatching = true;
    patch(screen);
    isPatching = false;
  });
}
