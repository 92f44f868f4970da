import { useRef } from 'react';
import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import { refresh, useCall, useEvent } from '../../api/hooks.ts';

const PAUSE_MS = 250;

/** The outline is the one large answer, so it waits for a pause in the typing. */
export function useOutline(): OutlineNode[] | undefined {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEvent('project.edited', () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => void refresh('editor.outline'), PAUSE_MS);
  });
  return useCall('editor.outline', {}, { refreshOn: ['project.changed'] }).data;
}

export function flatten(nodes: OutlineNode[]): OutlineNode[] {
  return nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);
}
