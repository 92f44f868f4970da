import type { Contract } from '../../contract/contract.ts';
import type { JsonObject } from '../../json/value.ts';
import { nestUnder } from '../../schema/definitions.ts';
import { withObjectRoot } from '../../schema/object-root.ts';
import { PROVIDER_MEMBERS } from '../../schema/other-members.ts';
import { assertionsOf, partOf } from '../../schema/parts.ts';
import { membersOf } from '../../schema/subschemas.ts';
import { outputSchemaOf } from '../../schema/to-schema.ts';
import { providerFunctions } from '../functions.ts';
import type { ProviderFunction, ProviderRules } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { NoteList, Notes } from '../notes.ts';
import { placeOf } from '../places.ts';

const RULES: ProviderRules = {
  name: /^[\w.-]{1,128}$/,
  nameRule: 'An MCP tool name is 1 to 128 of A-Z, a-z, 0-9, _, . and -.',
  keepsReplyTypes: true,
  members: PROVIDER_MEMBERS.mcp,
};

const RESULT_NAME = 'result';

/** The result of `tools/list`, valid for every protocol version from 2025-06-18. */
export function writeMcp(contract: Contract, notes: Notes): string {
  return jsonText({
    tools: providerFunctions(contract, RULES, notes).map((declared) =>
      toolOf(declared, notes.losses),
    ),
  });
}

function toolOf(declared: ProviderFunction, losses: NoteList): JsonObject {
  const { name, description, parameters, members, toolClass, operation } = declared;
  const output = structuredOutputOf(declared, losses);
  return {
    name,
    description,
    inputSchema: withObjectProperties(parameters),
    outputSchema: output && withObjectProperties(output),
    // A tool with no hint reads as destructive, which is the safe reading where the source does not say.
    annotations:
      toolClass.source === 'java'
        ? { destructiveHint: operation.confirm !== undefined }
        : undefined,
    ...members,
  };
}

function structuredOutputOf(
  { operation, types }: ProviderFunction,
  losses: NoteList,
): JsonObject | undefined {
  const schema = outputSchemaOf(operation, types);
  if (!schema || assertionsOf(schema).length === 0) return undefined;
  if (schema.type === 'object') return schema;
  const plain = withObjectRoot(schema);
  if (schema.type === undefined && !plain.change && membersOf(plain.schema.properties).length > 0)
    return plain.schema;
  losses.add(
    `Structured content must be an object, so the server has to put the reply under "${RESULT_NAME}".`,
    placeOf(operation),
  );
  return nestUnder(RESULT_NAME, schema);
}

/** The protocol's own schema refuses `true` and `false` as the schema of a top-level property. */
function withObjectProperties(schema: JsonObject): JsonObject {
  const properties = membersOf(schema.properties).map(
    ([name, property]) => [name, partOf(property, '').schema] as const,
  );
  return properties.length === 0
    ? schema
    : { ...schema, properties: Object.fromEntries(properties) };
}
