/** Best first. A key pressed once too often does no harm on any of them, as it could on a button. */
const ENTRY_POINTS = [
  '[role=listbox], [role=tree], .monaco-editor [role=textbox], [role=tab][aria-selected=true]',
  '[tabindex="0"]:not([role=separator])',
  'input:enabled, textarea:enabled',
];

export const PANE = 'section[aria-label]';

export function canTakeFocus(element: Element): boolean {
  const isInClosedPane = element.closest(PANE)?.clientWidth === 0;
  return (
    !isInClosedPane &&
    !element.matches(':disabled') &&
    !element.closest('[inert]') &&
    element.checkVisibility({ visibilityProperty: true })
  );
}

/** What takes the focus within a part of the page. A pane with nothing better offers a button. */
export function entryOf(part: Element): HTMLElement | undefined {
  const selectors = part.matches(PANE) ? [...ENTRY_POINTS, 'button'] : ENTRY_POINTS;
  for (const selector of selectors) {
    const entry = [...part.querySelectorAll<HTMLElement>(selector)].find(canTakeFocus);
    if (entry) return entry;
  }
  return undefined;
}
