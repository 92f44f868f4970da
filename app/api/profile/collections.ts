import { z } from 'zod';
import type { DataType, TypeTable } from '../../contract/data-type.ts';
import type { JsonObject } from '../../json/value.ts';
import { RECORD_SCHEMAS } from '../../profile/sandbox/records.ts';
import type { Collection } from '../../profile/sandbox/records.ts';
import { typeFromSchema } from '../../schema/from-schema.ts';

/** A collection's records as the argument form knows types. */
export function recordTypeOf(collection: Collection): { type: DataType; types: TypeTable } {
  const types: TypeTable = {};
  const schema = z.toJSONSchema(RECORD_SCHEMAS[collection]) as JsonObject;
  const type = typeFromSchema(schema, { idPrefix: collection, types, locate: () => undefined });
  return { type, types };
}
