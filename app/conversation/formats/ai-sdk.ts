import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, END_OF_TEXT, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, labelOf, objectAt, resultEntry } from '../entries.ts';
import type { Entry, Maybe, ResultEntry } from '../entries.ts';

const DENIED = 'The user denied this call.';

/** Parts of model messages and of UI messages, from version 4 on. */
export function readAiSdkPart(part: JsonObject): Entry[] | undefined {
  if (isJsonObject(part.toolInvocation)) return readUiTool(part.toolInvocation);
  if (part.toolCallId === undefined || part.role !== undefined) return undefined;
  if (part.state !== undefined) return readUiTool(part);
  switch (part.type) {
    case 'tool-result':
      return [readModelResult(part)];
    case 'tool-error':
      return [resultEntry(part.toolCallId, part.toolName, part.error, true)];
    case 'tool-call':
    case undefined:
      return [callEntry(part.toolCallId, part.toolName, part.input ?? part.args)];
    default:
      return undefined;
  }
}

/** A UI part holds a call together with its result. */
function readUiTool(part: JsonObject): Entry[] {
  const id = part.toolCallId;
  const name = part.toolName ?? labelOf(part.type)?.replace(/^tool-/, '');
  const call = callEntry(id, name, part.input ?? part.args ?? part.rawInput);
  switch (part.state) {
    case 'result':
      return [call, resultEntry(id, name, part.result)];
    case 'output-available':
      return [call, resultEntry(id, name, part.output)];
    case 'output-error':
      return [call, resultEntry(id, name, part.errorText, true)];
    case 'output-denied':
      return [call, resultEntry(id, name, DENIED, true)];
    default:
      return [call];
  }
}

function readModelResult({
  toolCallId,
  toolName,
  output,
  result,
  isError,
}: JsonObject): ResultEntry {
  const entry = (value: Maybe, hasFailed: boolean): ResultEntry =>
    resultEntry(toolCallId, toolName, value, hasFailed);
  const { type, value, reason } = objectAt(output);
  if (type === 'execution-denied') return entry(reason ?? DENIED, true);
  const isTagged =
    value !== undefined && /^(?:error-)?(?:text|json|content)$/.test(labelOf(type) ?? '');
  if (isTagged) return entry(value, type === 'error-text' || type === 'error-json');
  return entry(output === undefined ? result : output, isError === true);
}

/** The calls of one step were made together, so none of them saw another's result. */
export function resultsLast(step: Entry[]): Entry[] {
  const lastCall = step.findLastIndex((entry) => entry.kind === 'call');
  const early = step.slice(0, lastCall + 1);
  return [
    ...early.filter((entry) => entry.kind !== 'result'),
    ...early.filter((entry) => entry.kind === 'result'),
    ...step.slice(lastCall + 1),
  ];
}

const QUIET_CHUNK =
  /^(?:start|finish|abort|finish-step|message-metadata|text-start|reasoning-(?:start|delta|end)|data-.+|source-.+|tool-approval-request)$/;

/** The stream that `useChat` receives. */
export function readAiSdkChunk(chunk: JsonObject): Piece[] | undefined {
  const { toolCallId: id, toolName: name } = chunk;
  switch (chunk.type) {
    case 'start-step':
      return [END];
    case 'text-delta':
      return [textPiece(chunk.delta ?? chunk.text)];
    case 'text-end':
      return [END_OF_TEXT];
    case 'tool-input-start':
    case 'tool-input-delta':
      return [callPiece(id, { id, name, more: chunk.inputTextDelta })];
    case 'tool-input-available':
    case 'tool-input-error':
      return [callPiece(id, { id, name, whole: chunk.input })];
    case 'tool-output-available':
      return chunk.preliminary === true ? [] : [resultEntry(id, name, chunk.output)];
    case 'tool-output-error':
    case 'tool-output-denied':
      return [resultEntry(id, name, chunk.errorText ?? DENIED, true)];
    default:
      return QUIET_CHUNK.test(labelOf(chunk.type) ?? '') ? [] : undefined;
  }
}
