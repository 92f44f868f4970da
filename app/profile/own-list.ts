import type { Contract, Operation, ToolClass } from '../contract/contract.ts';
import { TOOL_PREFIX } from './tool.ts';

/** Gives the source `profile` to what `profile.tools()` put in a tool list, which may hold other tools too. */
export function markProfileTools(list: Contract): Contract {
  return { ...list, toolClasses: list.toolClasses.flatMap(splitOffProfileTools) };
}

export function hasProfileTools({ toolClasses }: Contract): boolean {
  return toolClasses.some(({ source }) => source === 'profile');
}

function splitOffProfileTools(toolClass: ToolClass): ToolClass[] {
  const { name, operations } = toolClass;
  // Every SDK returns these, while `configure_printer` alone may be anyone's.
  if (!operations.some((one) => one.name.startsWith(`${TOOL_PREFIX}profile_`))) return [toolClass];
  const isProfileTool = (one: Operation): boolean => one.name.startsWith(TOOL_PREFIX);
  const others = operations.filter((one) => !isProfileTool(one));
  if (others.length === 0) return [{ ...toolClass, source: 'profile' }];
  return [
    { ...toolClass, operations: others },
    {
      ...toolClass,
      name: `${name} (profile tools)`,
      source: 'profile',
      operations: operations.filter(isProfileTool),
    },
  ];
}
