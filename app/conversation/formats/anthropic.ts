import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, END_OF_TEXT, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, objectAt, resultEntry } from '../entries.ts';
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

/** In the user's turn, only the application's own result names a call, whatever became of its type. */
export function readMistypedResult(part: JsonObject): Entry[] | undefined {
  const isResult = part.tool_use_id !== undefined && part.content !== undefined;
  return isResult ? readAnthropicPart({ ...part, type: 'tool_result' }) : undefined;
}

export function readAnthropicChunk(chunk: JsonObject): Piece[] | undefined {
  switch (chunk.type) {
    case 'content_block_start': {
      const { type, id, name, input, text } = objectAt(chunk.content_block);
      const isCall = type === 'tool_use' || type === 'mcp_tool_use';
      return [isCall ? callPiece(chunk.index, { id, name, initial: input }) : textPiece(text)];
    }
    case 'content_block_delta': {
      const { text, partial_json: more } = objectAt(chunk.delta);
      return [more === undefined ? textPiece(text) : callPiece(chunk.index, { more })];
    }
    case 'message_start':
    case 'message_stop':
      return [END];
    case 'content_block_stop':
      return [END_OF_TEXT];
    case 'message_delta':
    case 'ping':
      return [];
    default:
      return undefined;
  }
}
