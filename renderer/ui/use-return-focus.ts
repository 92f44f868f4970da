import { useState } from 'react';
import { isFocusUnclaimed } from './keep-focus.ts';

/** For a dialog with no trigger: hands the focus back to what had it, or to the button of its menu. */
export function useReturnFocus(): (event: Event) => void {
  const [opener] = useState(() => {
    const menuButtonId = document.activeElement
      ?.closest('[role=menu]')
      ?.getAttribute('aria-labelledby');
    return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
  });
  return (event) => {
    event.preventDefault();
    if (isFocusUnclaimed() && opener instanceof HTMLElement) opener.focus();
  };
}
