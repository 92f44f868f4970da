import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Contract, Operation } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import type { CallEvent } from '../../conversation/conversation.ts';
import { isSecretReference, SECRET_PREFIX } from '../../engine/secret-reference.ts';
import { addSecrets } from '../../engine/secrets.ts';
import { tryParseJson } from '../../json/parse.ts';
import { isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { echoMask } from '../echo.ts';
import { REPLY_URL_HEADER } from '../headers.ts';

/** A call of the chat engine to the application, as far as it may be stored. */
export interface Dispatch {
  endUser: string | undefined;
  call: CallEvent;
  isAsync: boolean;
  /** Takes the request's credentials and secrets out of whatever the application answers. */
  maskReply(text: string, headers: IncomingHttpHeaders): string;
}

const CREDENTIAL_HEADER = /auth|token|key|secret|cookie|session|password|signature|call-id/i;
const CREDENTIAL_PROPERTY = /pass(?:word|phrase)|secret|token$|api.?key|private.?key|credential/i;

/** Undefined for what is no call of the model's: lifecycle events, host checks and other traffic. */
export function readDispatch(
  contract: Contract,
  request: IncomingMessage,
  body: string,
): Dispatch | undefined {
  const header = (name: string): string | undefined => {
    const value = request.headers[name.toLowerCase()];
    return typeof value === 'string' ? Buffer.from(value, 'latin1').toString() : undefined;
  };
  const name = header('X-Confiqure-Operation');
  const path = request.url?.split('?')[0] ?? '';
  const operation = findOperation(contract, path, name);
  const functionName = operation?.functionName ?? name;
  const input = tryParseJson(body);
  const isLifecycle = (header('X-Confiqure-Event') ?? 'tool.dispatch') !== 'tool.dispatch';
  if (!functionName || isLifecycle || isHostCheck(operation?.name ?? name, input)) return undefined;

  const call: CallEvent = { kind: 'call', function: functionName, arguments: body };
  // The engine sends such a call only after the user's yes, and fills in `confirmed` itself.
  if (operation?.confirm) call.answer = 'accept';
  if (operation?.confirm && isJsonObject(input) && 'confirmed' in input) {
    call.arguments = stringifyJson({ ...input, confirmed: undefined });
  }
  const guessed = new Map<string, string>();
  if (!operation) guessSecrets(input, guessed);
  const secrets = new Map(guessed);
  addSecrets(contract, [call], secrets);
  const credentials = credentialsOf(request.headers);
  return {
    endUser: header('X-Confiqure-End-User'),
    // The store masks declared secrets, so that one value has one reference in a whole session.
    call: { ...call, arguments: echoMask(guessed, credentials)(call.arguments) },
    isAsync: operation?.route.kind === 'async' || header(REPLY_URL_HEADER) !== undefined,
    maskReply(text, headers) {
      if (!operation) guessSecrets(tryParseJson(text), secrets);
      return echoMask(secrets, { ...credentials, ...credentialsOf(headers) })(text);
    },
  };
}

/** By route, which a context path may precede. Failing that, by a name that only one operation has. */
function findOperation(
  contract: Contract,
  path: string,
  name: string | undefined,
): Operation | undefined {
  const named = [...functionsOf(contract).values()]
    .map(({ operation }) => operation)
    .filter((operation) => name === undefined || operation.name === name);
  const routeOf = ({ route }: Operation): string => ('path' in route ? route.path : '');
  const [routed] = named
    .filter((operation) => routeOf(operation) !== '' && path.endsWith(routeOf(operation)))
    .sort((a, b) => routeOf(b).length - routeOf(a).length);
  return routed ?? (name !== undefined && named.length === 1 ? named[0] : undefined);
}

function isHostCheck(name: string | undefined, input: JsonValue | undefined): boolean {
  const isCheckMethod = name === 'validate' || name === 'verify';
  return isCheckMethod && isJsonObject(input) && 'field' in input && 'value' in input;
}

function credentialsOf(headers: IncomingHttpHeaders): Record<string, string> {
  const credentials = Object.entries(headers).filter(([name]) => CREDENTIAL_HEADER.test(name));
  // A cookie that is set has attributes after it, which are no secret.
  const valueOf = (value: string | string[] = ''): string =>
    Array.isArray(value) ? value.map((cookie) => cookie.split(';')[0]).join('; ') : value;
  return Object.fromEntries(credentials.map(([name, value]) => [name, valueOf(value)]));
}

/** No contract says which properties of an undeclared operation are secret, so their names must. */
function guessSecrets(value: JsonValue | undefined, secrets: Map<string, string>): void {
  if (!isJsonObject(value) && !Array.isArray(value)) return;
  for (const [key, member] of Object.entries(value)) {
    const isSecret = typeof member === 'string' && member !== '' && CREDENTIAL_PROPERTY.test(key);
    if (!isSecret) guessSecrets(member, secrets);
    else if (!isSecretReference(member))
      secrets.set(`${SECRET_PREFIX}undeclared-${secrets.size + 1}`, member);
  }
}
