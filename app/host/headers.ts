import { UserError } from '../user-error.ts';

export const JSON_HEADERS = { 'Content-Type': 'application/json', Accept: 'application/json' };
export const CALL_ID_HEADER = 'X-Confiqure-Tool-Call-Id';
export const REPLY_URL_HEADER = 'X-Confiqure-Reply-Url';

/** Holds the user's own headers, one `Name: value` a line. */
const HEADERS_VARIABLE = 'TOOLCLASS_HOST_HEADERS';

const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*(\P{Cc}+)$/u;
const SET_BY_CONSOLE =
  /^(content-(length|type)|transfer-encoding|x-confiqure-(operation|end-user|tool-call-id|reply-url))$/i;

/** The user's own headers: those given, one `Name: value` a line, over those of the environment. */
export function ownHeaders(given: string): Record<string, string> {
  const text = `${process.env[HEADERS_VARIABLE] ?? ''}\n${given}`;
  const lines = text.split('\n').map((line) => line.trim());
  const headers = lines.filter(Boolean).map(parseHeader);
  const byName = new Map(headers.map((header) => [header[0].toLowerCase(), header]));
  return Object.fromEntries(byName.values());
}

function parseHeader(line: string): [name: string, value: string] {
  const [, name, value] = HEADER_LINE.exec(line) ?? [];
  // The line is not repeated, since it may hold a credential.
  if (!name || !value) {
    throw new UserError(`Write each header as "Name: value", here and in ${HEADERS_VARIABLE}.`);
  }
  if (SET_BY_CONSOLE.test(name)) throw new UserError(`The console sets the header ${name} itself.`);
  return [name, value];
}
