import { canTakeFocus, entryOf } from './focus-entry.ts';

const POPUPS = '[role=dialog], [data-radix-popper-content-wrapper], [data-toasts]';

/** What last had the focus outside a popup, and then each of its ancestors. */
let trail: HTMLElement[] = [];
/** Where the focus was put for want of a better place, until the user acts. */
let standIn: Element | undefined;
let watcher: MutationObserver | undefined;
let frame = 0;

/** True while a component may take the focus without taking it from the user. */
export function isFocusUnclaimed(): boolean {
  return isLost() || document.activeElement === standIn;
}

/**
 * When the focused control is removed, disabled or left on a hidden screen, the browser drops the
 * focus on the page. This moves it to the nearest place that remains. Returns what stops that.
 */
export function keepFocus(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  watcher = new MutationObserver(checkSoon);
  window.addEventListener('focusin', follow, options);
  window.addEventListener('keydown', () => (standIn = undefined), options);
  window.addEventListener('pointerdown', forget, options);
  forget();
  return () => {
    listening.abort();
    watcher?.disconnect();
    cancelAnimationFrame(frame);
  };
}

function follow({ target }: FocusEvent): void {
  if (!(target instanceof HTMLElement)) return;
  const chain = chainOf(target);
  if (!target.closest(POPUPS)) trail = chain;
  standIn = undefined;
  // Only the ancestors are watched, so that typing and scrolling elsewhere cost nothing.
  watcher?.disconnect();
  for (const element of chain) {
    watcher?.observe(element, { childList: true, attributeFilter: ['disabled', 'inert'] });
  }
}

/** A click on blank space drops the focus on purpose, so only a change of screen brings it back. */
function forget(): void {
  standIn = undefined;
  cancelAnimationFrame(frame);
  watcher?.disconnect();
  watcher?.observe(document.body, { attributeFilter: ['inert'], subtree: true });
}

/** Waits a frame, since a component that places the focus itself knows better. */
function checkSoon(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (!isLost() || document.querySelector('[role=dialog]')) return;
    const place = nearestPlace();
    place?.focus({ preventScroll: true });
    if (place) standIn = place;
    else watcher?.observe(document.body, { childList: true, subtree: true });
  });
}

function isLost(): boolean {
  const { activeElement, body } = document;
  // A toast that closes leaves the focus on the list that held it.
  return (
    !activeElement ||
    activeElement === body ||
    activeElement.matches(':disabled, [inert] *, [data-toasts]:empty')
  );
}

/** Undefined while the part that should take the focus is loading. */
function nearestPlace(): HTMLElement | undefined {
  const screen = document.querySelector<HTMLElement>('main > :not([inert])');
  const [last, ...ancestors] = trail;
  if (last && canTakeFocus(last)) return last;
  if (!screen) return undefined;
  for (const part of [...ancestors.filter((one) => screen.contains(one)), screen]) {
    if (part.tabIndex === 0) return part;
    const entry = entryOf(part);
    if (entry || part.querySelector('[data-loading]')) return entry;
  }
  return undefined;
}

function chainOf(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...chainOf(element.parentElement)] : [];
}
