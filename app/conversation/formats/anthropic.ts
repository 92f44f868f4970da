import type { JsonObject } from '../../json/value.ts';
import { callEntry, resultEntry } from '../entries.ts';
import type { Entry } from '../entries.ts';

/** Tools that the provider runs itself, such as web search, are no calls of the application. */
export function readAnthropicPart(part: JsonObject): Entry[] | undefined {
  switch (part.type) {
    case 'tool_use':
    case 'mcp_tool_use':
      return [callEntry(part.id, part.name, part.input)];
    case 'tool_result':
    case 'mcp_tool_result':
      return [resultEntry(part.tool_use_id, part.name, part.content, part.is_error === true)];
    default:
      return undefined;
  }
}
