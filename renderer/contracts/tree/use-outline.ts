import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import { useCall } from '../../api/hooks.ts';
import { ON_PAUSE } from '../use-problems.ts';

/** The outline is the one large answer, so it waits for a pause in the typing. */
export function useOutline(): OutlineNode[] | undefined {
  return useCall('editor.outline', {}, ON_PAUSE).data;
}

export function flatten(nodes: OutlineNode[]): OutlineNode[] {
  return nodes.flatMap((node) => [node, ...flatten(node.children ?? [])]);
}
