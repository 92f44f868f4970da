/** What takes the focus within a pane: the first of these that it holds. */
const ENTRY_POINTS = [
  '[role=listbox], [role=tree], .monaco-editor [role=textbox], [role=tab][aria-selected=true]',
  '[tabindex="0"]',
  'button:enabled',
];

/** Moves the focus to the next or the previous pane of the screen on show. */
export function focusPane(step: 1 | -1): void {
  const panes = [...document.querySelectorAll('main > :not([inert]) section[aria-label]')];
  const stops = panes.flatMap((pane) => {
    const entries = ENTRY_POINTS.map((selector) => pane.querySelector<HTMLElement>(selector));
    const entry = entries.find(Boolean);
    return entry ? [{ pane, entry }] : [];
  });
  if (step === -1) stops.reverse();
  const current = stops.findIndex(({ pane }) => pane.contains(document.activeElement));
  (stops[current + 1] ?? stops[0])?.entry.focus();
}
