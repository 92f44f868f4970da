import { pointerKeys } from '../json/pointer.ts';
import type { JsonObject } from '../json/value.ts';
import { partOf } from './parts.ts';
import { targetOf } from './references.ts';
import { holdsSchemas, rewriteSchema, schemasIn, without } from './subschemas.ts';
import { freeName } from './type-graph.ts';

/**
 * Copies whatever a local reference points at in `root` into the schema's `$defs`, and drops unused definitions.
 * The rest of the schema can then be reshaped without changing what a reference means.
 */
export function gatherDefinitions(schema: JsonObject, root: JsonObject = schema): JsonObject {
  const names = new Map<string, string>();
  const targets = new Map<string, JsonObject>();

  function redirect(node: JsonObject): JsonObject {
    const plain = without(node, '$defs', 'definitions', '$schema');
    const target = targetOf(node, root);
    if (!target) return plain;
    let name = names.get(target.pointer);
    if (name === undefined) {
      name = freeName(pointerKeys(target.pointer).at(-1) ?? 'Root', (taken) => targets.has(taken));
      names.set(target.pointer, name);
      targets.set(name, partOf(target.schema, target.pointer).schema);
    }
    return { ...plain, $ref: `#/$defs/${name}` };
  }

  const body = rewriteSchema(schema, redirect);
  const $defs: JsonObject = {};
  for (const [name, target] of targets) $defs[name] = rewriteSchema(target, redirect);
  return targets.size === 0 ? body : { ...body, $defs };
}

/** Definitions that lie under a member that is no keyword, such as OpenAPI's `components`, move to `$defs`. */
export function adoptDefinitions(root: JsonObject): JsonObject {
  const schemas = schemasIn(root);
  const known = new Set<unknown>([true, false, ...schemas.map(({ schema }) => schema)]);
  const holders = schemas.flatMap(({ schema }) => {
    const target = targetOf(schema, root);
    return target && !known.has(target.schema) ? pointerKeys(target.pointer).slice(0, 1) : [];
  });
  if (holders.length === 0) return root;
  return without(gatherDefinitions(root), ...holders.filter((key) => !holdsSchemas(key)));
}

/** An object whose one property holds what `schema` describes. */
export function nestUnder(name: string, schema: JsonObject): JsonObject {
  const { $defs, ...body } = gatherDefinitions(schema);
  return without({ type: 'object', properties: { [name]: body }, required: [name], $defs });
}
