import type { IncomingMessage } from 'node:http';
import { tryParseJson } from '../../json/parse.ts';
import { getOwn, isJsonObject } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { invalidInput, SdkError } from '../sdk-error.ts';
import type { SdkErrorCode } from '../sdk-error.ts';
import { PROFILE_TOOLS } from '../table.ts';
import type { Parameter, ProfileTool } from '../tool.ts';
import type { SandboxCall } from './serve-call.ts';
import { newId } from './state.ts';

const MAX_BODY_MEGABYTES = 4;

/** In the table's order, in which `/v1/profile/search` comes before `/v1/profile/{user}`. */
const ROUTES = PROFILE_TOOLS.map((tool) => ({
  tool,
  pattern: new RegExp(`^${tool.path.replace('{user}', '[^/]+')}$`),
}));

/** The call that a request stands for. Of the key and the token, only their presence is kept. Throws `SdkError`. */
export async function readRequest(request: IncomingMessage): Promise<SandboxCall> {
  const { method, headers, url = '' } = request;
  if (!headers['x-api-key'])
    throw new SdkError('AUTH_REQUIRED', 'X-API-Key is missing. Any text will do.');
  const [path = ''] = url.split('?');
  const { tool } = ROUTES.find((one) => one.tool.method === method && one.pattern.test(path)) ?? {};
  if (!tool) throw new SdkError('NOT_FOUND', `The sandbox has no route ${method} ${path}.`);

  const agent = headers['x-agent'];
  if (typeof agent !== 'string' || !/^[a-z0-9-]{2,63}$/.test(agent))
    throw invalidInput('X-Agent must be 2 to 63 lower-case letters, digits and hyphens.');
  const hasToken = /^Bearer \S/i.test(headers.authorization ?? '');
  if (!hasToken && !headers['x-user-id'])
    throw new SdkError('AUTH_REQUIRED', 'A bearer token or X-User-Id is needed. Any text will do.');

  const hasBody = method === 'POST' || method === 'PUT';
  const values = hasBody
    ? valuesOfBody(tool, await readBody(request))
    : valuesOfQuery(tool, new URLSearchParams(url.slice(path.length)));
  return { tool, values, agent, hasToken };
}

async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  const isTooLarge = (): boolean => size > MAX_BODY_MEGABYTES * 1024 * 1024;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (!isTooLarge()) chunks.push(chunk);
  }
  if (isTooLarge()) throw invalidInput(`The body is larger than ${MAX_BODY_MEGABYTES} MB.`);
  return Buffer.concat(chunks).toString();
}

function valuesOfBody(tool: ProfileTool, text: string): JsonObject {
  const body = tryParseJson(text || '{}');
  if (!isJsonObject(body)) throw invalidInput('The body must be a JSON object.');
  return valuesOf(tool, (name) => getOwn(body, name));
}

function valuesOfQuery(tool: ProfileTool, query: URLSearchParams): JsonObject {
  return valuesOf(tool, (name, { schema }) => {
    const text = query.get(name);
    if (text === null) return undefined;
    if (schema.type === 'array') return text.split(',').filter(Boolean);
    return schema.type === 'number' ? (tryParseJson(text) ?? text) : text;
  });
}

function valuesOf(
  { parameters }: ProfileTool,
  read: (wireName: string, parameter: Parameter) => JsonValue | undefined,
): JsonObject {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, one]) => [name, read(one.wireName ?? name, one)]),
  );
}

type WireError = [status: number, type: string, code: string, action?: string];

/** The type and code that the SDK turns into each of its own. */
const WIRE_ERRORS: Record<Exclude<SdkErrorCode, 'NOT_FOUND'>, WireError> = {
  AUTH_REQUIRED: [401, 'authentication_error', 'auth_required', 'reauthenticate'],
  INVALID_INPUT: [400, 'invalid_request_error', 'invalid_input'],
  TypeError: [400, 'invalid_request_error', 'invalid_input'],
  ACCESS_DENIED: [403, 'permission_error', 'access_denied', 'check_permissions'],
  COMMIT_REQUIRED: [409, 'permission_error', 'commit_required', 'commit_profile'],
  TOOL_NOT_CONNECTED: [400, 'tool_error', 'tool_not_connected', 'connect_tool'],
  TOOL_ERROR: [400, 'tool_error', 'tool_failed'],
  SERVER_ERROR: [500, 'api_error', 'internal_error', 'retry'],
};

export function errorResponse({ code: sdkCode, message, param }: SdkError): {
  status: number;
  body: JsonObject;
} {
  // No structured error becomes NOT_FOUND; only the bare status does.
  if (sdkCode === 'NOT_FOUND') return { status: 404, body: { error: message } };
  const [status, type, code, suggested_action] = WIRE_ERRORS[sdkCode];
  const error = { type, code, message, param, retryable: status >= 500, suggested_action };
  return { status, body: { error, request_id: newId('req') } };
}
