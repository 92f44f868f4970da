import { useEffect, useRef } from 'react';
import type { RefObject } from 'react';

/** Focuses the element when it appears, if what had the focus has gone or is out of sight. */
export function useFirstFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.closest('[inert]')) target.current?.focus();
  }, []);
  return target;
}
