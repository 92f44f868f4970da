import { isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { SchemaError } from './schema-error.ts';
import { elementsOf, rewriteSchema, schemasIn, valueAt, without } from './subschemas.ts';

/** The pointer of a reference such as `#/$defs/Node`; undefined for any other kind. */
function pointerOfReference(reference: JsonValue | undefined): string | undefined {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  try {
    return decodeURIComponent(reference.slice(1));
  } catch {
    // A bare percent sign in a name, which generators forget to escape.
    return reference.slice(1);
  }
}

export function referenceTo(pointer: string): string {
  return `#${pointer.replace(/[%#"<>[\\\]^`{|}\s]/g, encodeURIComponent)}`;
}

/** What a schema's `$ref` points at; undefined when that is not in the document. */
export function targetOf(
  schema: JsonObject,
  root: JsonObject,
): { schema: JsonObject | boolean; pointer: string } | undefined {
  const pointer = pointerOfReference(schema.$ref);
  if (pointer === undefined) return undefined;
  const target = valueAt(root, pointer);
  return isJsonObject(target) || typeof target === 'boolean'
    ? { schema: target, pointer }
    : undefined;
}

const DOCUMENT_ADDRESS = 'schema://tool/';

/** Turns references by `$id` or by anchor into pointers from the root, so that nothing else needs addresses. */
export function referByPointer(root: JsonObject): JsonObject {
  const pointers = new Map([[DOCUMENT_ADDRESS, '']]);
  const bases = new Map([['', DOCUMENT_ADDRESS]]);
  const dynamicAnchors = new Set<string>();
  function resolve(address: string, pointer: string): string {
    const base = [...bases].findLast(([at]) => `${pointer}/`.startsWith(`${at}/`))?.[1];
    return URL.parse(address, base)?.href ?? address;
  }

  for (const { schema, pointer } of schemasIn(root)) {
    if (typeof schema.$id === 'string') {
      const address = resolve(schema.$id, pointer).replace(/#$/, '');
      pointers.set(address, pointer);
      if (!address.includes('#')) bases.set(pointer, address);
    }
    if (typeof schema.$anchor === 'string')
      pointers.set(resolve(`#${schema.$anchor}`, pointer), pointer);
    const dynamicName = schema.$recursiveAnchor === true ? '' : schema.$dynamicAnchor;
    if (typeof dynamicName === 'string') {
      const address = resolve(`#${dynamicName}`, pointer);
      pointers.set(address, pointer);
      dynamicAnchors.add(address);
    }
  }

  /** The outermost anchor of a name wins. Where that depends on the way to the reference, it leads nowhere. */
  function settle(reference: string, pointer: string): string {
    const address = resolve(reference, pointer);
    if (!dynamicAnchors.has(address)) return reference;
    const fragment = address.slice(address.indexOf('#'));
    const outermost = resolve(fragment, '');
    if (dynamicAnchors.has(outermost)) return outermost;
    const hasRival = [...dynamicAnchors].some(
      (other) => other !== address && other.endsWith(fragment),
    );
    return hasRival ? `dynamic:${reference}` : reference;
  }

  function withPlainReference(schema: JsonObject, pointer: string): JsonObject {
    const dynamic = schema.$dynamicRef ?? schema.$recursiveRef;
    if (typeof dynamic !== 'string') return schema;
    const plain = without(schema, '$dynamicRef', '$recursiveRef');
    const $ref = settle(dynamic, pointer);
    if (schema.$ref === undefined) return { ...plain, $ref };
    return { ...plain, allOf: [...elementsOf(schema.allOf), { $ref }] };
  }

  return rewriteSchema(root, (written, pointer) => {
    const schema = withPlainReference(written, pointer);
    const plain = without(schema, '$id', '$anchor', '$dynamicAnchor', '$recursiveAnchor');
    if (typeof schema.$ref !== 'string') return plain;
    const address = resolve(schema.$ref, pointer);
    const [document = '', fragment = ''] = address.split('#');
    const named = pointers.get(address);
    if (named !== undefined) return { ...plain, $ref: referenceTo(named) };
    const start = pointers.get(document);
    const inner = pointerOfReference(`#${fragment}`);
    if (start === undefined || inner === undefined) return plain;
    return { ...plain, $ref: referenceTo(start + inner) };
  });
}

/** Refuses a schema that is its own alternative or ingredient, since checking a value would never end. */
export function refuseEndlessReferences(root: JsonObject): void {
  const cleared = new Set<JsonValue>();
  function follow(schema: JsonValue | undefined, trail: JsonValue[], pointer: string): void {
    if (!isJsonObject(schema) || cleared.has(schema)) return;
    if (trail.includes(schema))
      throw new SchemaError('its references go round in a circle', pointer);
    const sameValue = [schema.allOf, schema.anyOf, schema.oneOf].flatMap(elementsOf);
    for (const next of [
      targetOf(schema, root)?.schema,
      schema.not,
      schema.if,
      schema.then,
      schema.else,
      ...sameValue,
    ]) {
      follow(next, [...trail, schema], pointer);
    }
    cleared.add(schema);
  }
  for (const { schema, pointer } of schemasIn(root)) {
    if (schema.$ref !== undefined) follow(schema, [], pointer);
  }
}

export function isRecursive(root: JsonObject): boolean {
  const isOpen = new Map<JsonObject, boolean>();
  function reachesItself(schema: JsonObject): boolean {
    const known = isOpen.get(schema);
    if (known !== undefined) return known;
    isOpen.set(schema, true);
    const found = schemasIn(without(schema, '$defs', 'definitions')).some((inner) => {
      const target = targetOf(inner.schema, root)?.schema;
      return isJsonObject(target) && reachesItself(target);
    });
    isOpen.set(schema, false);
    return found;
  }
  return reachesItself(root);
}
