import { TOOL_PREFIX } from '../../../app/profile/tool.ts';
import { splitFunctionName } from '../../conversation/wording.ts';

/** A function's heading in the narrow Setup pane, and what is left of its name under it. */
export function groupingOf(name: string): { group: string; label: string } {
  const { prefix, operation } = splitFunctionName(name);
  if (!prefix && name.startsWith(TOOL_PREFIX))
    return { group: 'Profile tools', label: name.slice(TOOL_PREFIX.length) };
  return { group: prefix.slice(0, -2), label: operation };
}
