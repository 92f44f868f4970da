import type { ProfileOption } from './options.ts';
import { TOOL_PREFIX } from './tool.ts';
import type { ProfileTool } from './tool.ts';
import { ACTION_TOOLS } from './tools/actions.ts';
import { ADVANCED_TOOLS } from './tools/advanced.ts';
import { CONNECTOR_TOOLS } from './tools/connectors.ts';
import { MEMORY_TOOLS } from './tools/memory.ts';

/** One entry for each route, so `email_send` has two. */
export const PROFILE_TOOLS: ProfileTool[] = [
  ...MEMORY_TOOLS,
  ...CONNECTOR_TOOLS,
  ...ACTION_TOOLS,
  ...ADVANCED_TOOLS,
];

/** Where this is offered, `email_send` takes its Outlook-aware form. */
export const OUTLOOK_TOOL = 'configure_email_search';

export function functionName({ name }: ProfileTool): string {
  return TOOL_PREFIX + name;
}

/** Each tool once. */
export function allTools(hasOutlook: boolean): ProfileTool[] {
  return PROFILE_TOOLS.filter(
    ({ name, app }) => name !== 'email_send' || (app === 'email') === hasOutlook,
  );
}

export function findTool(name: string, hasOutlook: boolean = false): ProfileTool | undefined {
  return allTools(hasOutlook).find((tool) => functionName(tool) === name);
}

export function toolsFor(options: readonly ProfileOption[]): ProfileTool[] {
  const tools = allTools(options.includes('outlook'));
  return ['default', ...options].flatMap((one) => tools.filter(({ option }) => option === one));
}
