import { stringifyJson } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { functionName } from '../table.ts';
import type { Context } from './context.ts';
import { newId } from './state.ts';

/** Keeps an action for the user to see, in place of carrying it out. Returns its id. */
export function postToOutbox(
  { state, tool, agent, now, input }: Context,
  more?: JsonObject,
): string {
  const id = newId('out');
  const request = stringifyJson({ ...input.values, ...more });
  state.put('outbox', { id, tool: functionName(tool), agent, at: now, request });
  return id;
}
