import { entryOf, PANE } from '../ui/focus-entry.ts';

/** Moves the focus to the next or the previous pane of the screen on show. */
export function focusPane(step: 1 | -1): void {
  const panes = [...document.querySelectorAll(`main > :not([inert]) ${PANE}`)];
  const stops = panes.flatMap((pane) => {
    const entry = entryOf(pane);
    return entry ? [{ pane, entry }] : [];
  });
  if (step === -1) stops.reverse();
  const current = stops.findIndex(({ pane }) => pane.contains(document.activeElement));
  (stops[current + 1] ?? stops[0])?.entry.focus();
}
