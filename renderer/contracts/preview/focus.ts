import { create } from 'zustand';
import type { Preview } from '../../../app/api/editor/preview.ts';
import { useCall } from '../../api/hooks.ts';
import { ON_EDIT } from '../use-problems.ts';
import type { Subject } from '../../../app/api/editor/subject.ts';

export interface Focus {
  /** The cursor's line, or a declaration that has no file. */
  followed?: { file: string; line: number } | Subject;
  /** Held on show while the cursor goes elsewhere, say into an operation's types. */
  pinned?: Subject;
}

/** What the preview is about. */
export const useFocus = create<Focus>(() => ({}));

/** `preview` is null when there is nothing to show, and undefined until that is known. */
export function usePreview(): { preview: Preview | null | undefined; error: Error | null } {
  const subject = useFocus(({ followed, pinned }) => pinned ?? followed);
  const { data, error } = useCall('editor.preview', subject, { ...ON_EDIT, keepPrevious: true });
  return { preview: subject ? data : null, error };
}

export function follow(followed: Focus['followed']): void {
  useFocus.setState({ followed });
}

export function pin(pinned: Subject | undefined): void {
  useFocus.setState({ pinned });
}
