import { z } from 'zod';
import { GROUNDING_POLICIES } from '../../contract/contract.ts';
import { PROFILE_NAMES } from '../../profile/options.ts';

const pointer = z.string().regex(/^(\/.*)?$/, 'a property is a JSON Pointer, such as "/body"');

const policy = z
  .enum(GROUNDING_POLICIES, `the policy must be one of ${GROUNDING_POLICIES.join(', ')}`)
  .describe(
    'What an ungrounded value gives. strict: an error. ids: an error for an id, a warning for other text. report: a warning.',
  );

export const settingsSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z
      .literal(1, 'this console reads version 1, written as a number')
      .optional()
      .describe('The version of this file format.'),
    toolLists: z
      .array(z.string().min(1))
      .optional()
      .describe(
        'Files of JSON Schema tools (Anthropic, OpenAI or MCP shape), relative to this file.',
      ),
    grounding: z
      .record(z.string(), z.record(pointer, policy))
      .optional()
      .describe(
        'Grounding policies by function name, then by the JSON Pointer of a property. A pointer covers all below it, and * stands for any one key or index.',
      ),
    profileTools: z
      // The catalog checks the names, since it can suggest the one that was meant.
      .array(z.string().min(1).meta({ enum: PROFILE_NAMES }))
      .optional()
      .describe(
        "Configure's profile tools to offer: default, a preset, or connectors, actions and advanced flags by name.",
      ),
  })
  .meta({ title: 'Toolclass Console project settings' });

export type Settings = z.infer<typeof settingsSchema>;

/** `known` lists functions with their pointers, which an editor then offers. Others stay allowed. */
export function settingsJsonSchema(known: [name: string, pointers: string[]][] = []): object {
  const schema = z.toJSONSchema(settingsSchema, { target: 'draft-7' });
  const anyFunction = '#/properties/grounding/additionalProperties';
  const anyPolicy = { $ref: `${anyFunction}/additionalProperties` };
  const functions = known.map(([name, pointers]) => [
    name,
    {
      type: 'object',
      properties: Object.fromEntries(pointers.map((one) => [one, anyPolicy])),
      additionalProperties: anyPolicy,
    },
  ]);
  Object.assign(schema.properties?.grounding ?? {}, { properties: Object.fromEntries(functions) });
  return schema;
}
