import type { Contract } from '../contract/contract.ts';
import { functionsOf } from '../contract/functions.ts';
import type { ModelFunction } from '../contract/functions.ts';
import { parseJson } from '../json/parse.ts';
import type { JsonObject } from '../json/value.ts';
import { NESTED_INPUT_NAME, withObjectRoot } from '../schema/object-root.ts';
import { inputSchemaOf } from '../schema/to-schema.ts';
import { noteConfirmation, noteEngineChecks, noteObjects } from './engine-features.ts';
import type { NoteList, Notes } from './notes.ts';
import { placeOf } from './places.ts';

/** A function as every provider wants it. */
export interface ProviderFunction extends ModelFunction {
  name: string;
  description?: string;
  parameters: JsonObject;
  /** Those of a listed tool's other members that this provider has too. */
  members: JsonObject;
}

export interface ProviderRules {
  name: RegExp;
  /** Says `name` in words. */
  nameRule: string;
  keepsReplyTypes?: boolean;
  /** Which of a listed tool's other members the target writes. */
  members?: string[];
}

/** The contract's functions, with a note of all that a list of functions cannot hold. */
export function providerFunctions(
  contract: Contract,
  rules: ProviderRules,
  { losses, refusals }: Notes,
): ProviderFunction[] {
  const functions = [...functionsOf(contract).values()].map((declared): ProviderFunction => {
    const { toolClass, operation } = declared;
    if (!rules.name.test(operation.functionName)) refusals.add(rules.nameRule, placeOf(operation));
    if (toolClass.flow)
      losses.add(
        'A flow has no place in a list of functions; put it in the system prompt.',
        toolClass,
      );
    if (operation.output && !rules.keepsReplyTypes)
      losses.add('Reply types are not exported.', toolClass);
    if (toolClass.source === 'java')
      losses.add('Nothing checks that a text or an id came from the conversation.', toolClass);
    noteRoute(declared, losses);
    noteConfirmation(declared, losses);
    noteEngineChecks(declared, contract, losses);
    return {
      ...declared,
      name: operation.functionName,
      description: operation.description || undefined,
      parameters: parametersOf(declared, losses),
      members: keptMembers(declared, rules, losses),
    };
  });
  noteObjects(contract, losses);
  return functions;
}

function noteRoute({ toolClass, operation }: ModelFunction, losses: NoteList): void {
  const { kind } = operation.route;
  if (kind === 'server' || kind === 'async')
    losses.add('Routes are not exported; the openapi target has them.', toolClass);
  if (kind === 'async')
    losses.add('An async operation becomes an ordinary function.', placeOf(operation));
  if (kind === 'browser')
    losses.add('A browser operation becomes an ordinary function.', placeOf(operation));
}

function keptMembers(
  { operation }: ModelFunction,
  { members = [] }: ProviderRules,
  losses: NoteList,
): JsonObject {
  const kept: JsonObject = {};
  for (const { name, text } of operation.otherMembers ?? []) {
    if (!members.includes(name))
      losses.add(`A tool's ${JSON.stringify(name)} is not exported.`, placeOf(operation));
    else if (text !== undefined) kept[name] = parseJson(text);
  }
  return kept;
}

const ROOT_CHANGES = {
  merged:
    'Alternatives are not allowed at the root, so they are merged into one object that allows more than they do.',
  nested: `The input is not an object, so it moves under "${NESTED_INPUT_NAME}"; the arguments no longer have the shape of the request body.`,
};

function parametersOf({ operation, types }: ModelFunction, losses: NoteList): JsonObject {
  const { schema, change } = withObjectRoot(inputSchemaOf(operation, types));
  if (change) losses.add(ROOT_CHANGES[change], placeOf(operation));
  return schema;
}
