import { emptyContract } from '../contract/contract.ts';
import type { Contract, WithheldFunction } from '../contract/contract.ts';
import { functionsOf } from '../contract/functions.ts';
import { stringifyJson } from '../json/value.ts';
import { readEmbeddedToolList } from '../schema/tool-list.ts';
import { readOptions } from './options.ts';
import { markProfileTools } from './own-list.ts';
import { allTools, functionName, toolsFor } from './table.ts';
import type { ProfileTool } from './tool.ts';

const CATALOG_NAME = 'Profile tools';

/** The catalog's tools for a list of options and presets. Throws `UserError`. */
export function catalogContract(names: readonly string[]): Contract {
  const list = toolListText(toolsFor(readOptions(names)));
  const contract = markProfileTools(readEmbeddedToolList(list, CATALOG_NAME));
  return { ...contract, withheld: withheldFrom([contract], howToEnable) };
}

/** What a user's own lists leave out of the catalog. */
export function unlistedTools(lists: Contract[]): Contract {
  const withheld = withheldFrom(lists, () => 'your list of profile tools leaves it out');
  return { ...emptyContract(), withheld };
}

/** In Anthropic's shape, as `profile.tools()` gives it. */
export function toolListText(tools: ProfileTool[], { withNewer = false } = {}): string {
  return stringifyJson(
    tools.map((tool) => {
      const offered = Object.entries(tool.parameters).filter(([, one]) => withNewer || !one.newer);
      const required = offered.filter(([, one]) => one.required).map(([name]) => name);
      return {
        name: functionName(tool),
        description: tool.description,
        input_schema: {
          type: 'object',
          properties: Object.fromEntries(offered.map(([name, { schema }]) => [name, schema])),
          required: required.length > 0 ? required : undefined,
        },
      };
    }),
  );
}

function withheldFrom(lists: Contract[], why: (tool: ProfileTool) => string): WithheldFunction[] {
  return allTools(false).flatMap((tool) => {
    const name = functionName(tool);
    if (lists.some((list) => functionsOf(list).has(name))) return [];
    return { name, reason: `${name} is not enabled: ${why(tool)}.` };
  });
}

function howToEnable({ option }: ProfileTool): string {
  return option === 'newer'
    ? 'only newer SDKs have it, so pass your own profile.tools() output as a tool list'
    : `add "${option}" to the profile tools`;
}
