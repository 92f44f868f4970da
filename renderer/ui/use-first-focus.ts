import { useEffect, useRef } from 'react';
import type { RefObject } from 'react';
import { isFocusUnclaimed } from './keep-focus.ts';

/** Focuses the element when it appears, if what had the focus has gone or is out of sight. */
export function useFirstFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (isFocusUnclaimed()) target.current?.focus();
  }, []);
  return target;
}
