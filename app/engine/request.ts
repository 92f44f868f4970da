import type { Operation } from '../contract/contract.ts';
import type { OpeningContext } from '../conversation/conversation.ts';
import type { CallRequest } from './trace.ts';

/** Exactly what the host receives: the body is the input type alone, and the rest rides in headers. */
export function requestFor(
  { name, route }: Operation,
  body: string,
  { endUser }: OpeningContext,
): CallRequest {
  if (!('path' in route)) return { ...route, body };
  const headers: Record<string, string> = { 'X-Confiqure-Operation': name };
  if (endUser !== undefined) headers['X-Confiqure-End-User'] = endUser;
  return { ...route, headers, body };
}
