import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import type { Exchange } from '../assembly/exchanges.ts';
import { readModelInput, readModelOutput, readReply, readRequest } from '../bodies.ts';
import { decoded, emptyRecording, objectAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';

/** A request logged with its response: `{request, response}`, `{input, output}` and the like. */
export function readRequestPair(value: JsonObject): Exchange | undefined {
  const answer =
    value.response ??
    value.output ??
    value.outputs ??
    (value.choices && { choices: value.choices });
  const isLogged = value.request !== undefined || isJsonObject(value.input);
  if (!answer && !isLogged) return undefined;
  const sent = bodyOf(value.request ?? value.body ?? value.inputs ?? value.input);
  const request = readRequest(value) ?? readRequest(sent);
  if (!answer) return request && { request, reply: emptyRecording() };
  const received = bodyOf(answer);
  const reply = readReply(received);
  if (!request)
    return reply && sent !== undefined ? { request: readModelInput(sent), reply } : undefined;
  const said = typeof received === 'string' ? received : undefined;
  return { request, reply: reply ?? readModelOutput(said) };
}

/** HTTP logs keep the body beside the headers, which are not read. */
function bodyOf(value: Maybe): Maybe {
  const { body, parsed_body: parsed, inputBodyJson, outputBodyJson } = objectAt(decoded(value));
  const inner = parsed ?? objectAt(body).string ?? inputBodyJson ?? outputBodyJson;
  const isEnvelope = body !== undefined && objectAt(value).messages === undefined;
  return decoded(inner ?? (isEnvelope ? body : value));
}
