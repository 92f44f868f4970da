import type { Contract, Operation } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { JsonObject } from '../../json/value.ts';
import { noteConfirmation, noteEngineChecks, noteObjects } from '../engine-features.ts';
import { jsonText } from '../json-text.ts';
import { namedSchemasOf } from '../named-schemas.ts';
import type { NamedSchemas } from '../named-schemas.ts';
import type { NoteList, Notes } from '../notes.ts';
import { placeOf } from '../places.ts';

/** An OpenAPI 3.1 description of the requests that the host receives. */
export function writeOpenApi(contract: Contract, { losses }: Notes): string {
  const served = servedFunctions(contract, losses);
  const { operations, definitions } = namedSchemasOf(
    served.map(({ operation }) => operation),
    contract.types,
    '#/components/schemas',
  );
  const toolClasses = [...new Set(served.map(({ toolClass }) => toolClass))];
  return jsonText({
    openapi: '3.1.0',
    info: { title: toolClasses.map(({ name }) => name).join(', ') || 'Tool classes', version: '1' },
    tags: toolClasses.map(({ name, flow }) => ({ name, description: flow || undefined })),
    paths: Object.fromEntries(
      operations.map((bodies, index) => [
        pathOf(bodies.operation),
        { post: postOf(bodies, served[index]?.toolClass.name ?? '') },
      ]),
    ),
    components: { schemas: Object.fromEntries(definitions) },
  });
}

function servedFunctions(contract: Contract, losses: NoteList): ModelFunction[] {
  const served = new Map<string, ModelFunction>();
  for (const declared of functionsOf(contract).values()) {
    const { kind } = declared.operation.route;
    if (kind === 'browser') {
      losses.add(
        'A browser operation has no route; the browser-handlers target has it.',
        placeOf(declared.operation),
      );
    } else if (kind === 'function') {
      losses.add(
        'Tools that JSON Schema declares have no routes, so they are left out.',
        declared.toolClass,
      );
    } else if (served.has(pathOf(declared.operation))) {
      losses.add(
        'OpenAPI has one POST for a path, so a later operation on it is left out.',
        placeOf(declared.operation),
      );
    } else {
      noteConfirmation(declared, losses);
      noteEngineChecks(declared, contract, losses);
      served.set(pathOf(declared.operation), declared);
    }
  }
  noteObjects(contract, losses);
  return [...served.values()];
}

/** Spring adds a missing leading slash, and allows a pattern after a variable's name. */
function pathOf({ route }: Operation): string {
  const path = 'path' in route ? route.path : '';
  return path.replace(/^\/?/, '/').replace(/\{\*?(\w+)(?::(?:[^{}]|\{[^{}]*\})*)?\}/g, '{$1}');
}

function postOf(
  { operation, input, output }: NamedSchemas['operations'][number],
  tag: string,
): JsonObject {
  const isAsync = operation.route.kind === 'async';
  const variables = Array.from(pathOf(operation).matchAll(/\{(\w+)\}/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: TEXT,
  }));
  return {
    operationId: operation.functionName,
    tags: [tag],
    description: operation.description || undefined,
    parameters: [
      ...variables,
      header('X-Confiqure-Operation', "The operation's name.", { ...TEXT, const: operation.name }),
      header('X-Confiqure-End-User', "The end user's handle."),
      ...(isAsync ? ASYNC_HEADERS : []),
    ],
    requestBody: input && jsonBody(input),
    responses: isAsync
      ? { 202: { description: 'Accepted. The result follows at the reply URL.' } }
      : { 200: { description: 'The result.', content: output && jsonBody(output).content } },
    callbacks: isAsync ? { result: replyCallback(output ?? {}) } : undefined,
  };
}

function replyCallback(result: JsonObject): JsonObject {
  const reply = {
    type: 'object',
    properties: {
      result: { anyOf: [result, { type: 'null' }] },
      error: { type: ['string', 'null'] },
    },
  };
  const post = {
    parameters: [CALL_ID_HEADER],
    requestBody: jsonBody(reply),
    responses: { '2XX': { description: 'The reply was taken.' } },
  };
  return { '{$request.header.X-Confiqure-Reply-Url}': { post } };
}

const TEXT = { type: 'string' };
const CALL_ID_HEADER = header(
  'X-Confiqure-Tool-Call-Id',
  'Names the call that a reply belongs to.',
);
const ASYNC_HEADERS = [
  CALL_ID_HEADER,
  header('X-Confiqure-Reply-Url', 'Where to post the result.'),
];

function header(name: string, description: string, schema: JsonObject = TEXT): JsonObject {
  return { name, in: 'header', required: true, description, schema };
}

function jsonBody(schema: JsonObject): JsonObject {
  return { required: true, content: { 'application/json': { schema } } };
}
