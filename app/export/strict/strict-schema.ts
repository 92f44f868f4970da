import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { gatherDefinitions } from '../../schema/definitions.ts';
import { orNull } from '../../schema/modernise.ts';
import { assertionsOf } from '../../schema/parts.ts';
import {
  elementsOf,
  mapMembers,
  mapSubschemas,
  membersOf,
  typeNamesOf,
  without,
} from '../../schema/subschemas.ts';
import { describeInstead } from '../describe.ts';
import { exceededLimits } from './limits.ts';
import { obstacleIn } from './obstacles.ts';
import { withPlainShape } from './plain-shape.ts';

interface Remark {
  what: string;
  pointer: string;
}

export interface StrictSchema {
  /** Of no use when there are obstacles. */
  schema: JsonObject;
  obstacles: Remark[];
  /** Sentences on where `schema` says less, or more, than the original. */
  changes: Remark[];
}

const KEYWORDS = [
  'type',
  'title',
  'description',
  'enum',
  'const',
  'anyOf',
  '$ref',
  '$defs',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'minItems',
  'maxItems',
  'pattern',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
];
const FORMATS: unknown[] = [
  'date-time',
  'time',
  'date',
  'duration',
  'email',
  'hostname',
  'ipv4',
  'ipv6',
  'uuid',
];

/** Rewrites a schema for OpenAI's strict mode: every object closed, every property required, null standing for absent. */
export function toStrictSchema(original: JsonObject): StrictSchema {
  const root = gatherDefinitions(original);
  const obstacles: Remark[] = [];
  const changes: Remark[] = [];

  function rewrite(written: JsonObject, pointer: string): JsonObject {
    const node = withPlainShape(written);
    const obstacle = obstacleIn(node, pointer, root);
    if (obstacle) {
      obstacles.push({ what: obstacle, pointer });
      return node;
    }
    const refused = refusedKeywords(node);
    changes.push(...changesTo(written, refused).map((what) => ({ what, pointer })));
    const worthSaying = refused.filter(
      (keyword) =>
        node[keyword] !== null && (keyword === 'default' || assertionsOf(node).includes(keyword)),
    );
    const allowed = without(describeInstead(node, worthSaying), ...refused);
    return withLoneReference(closed(mapSubschemas(allowed, pointer, rewrite)));
  }

  const schema = rewrite(root, '');
  if (obstacles.length === 0)
    obstacles.push(...exceededLimits(schema).map((what) => ({ what, pointer: '' })));
  return { schema, obstacles, changes };
}

function refusedKeywords(node: JsonObject): string[] {
  // An `anyOf` beside `properties` only says which of them go together.
  const isRefused = (keyword: string): boolean =>
    keyword === 'format'
      ? !FORMATS.includes(node.format)
      : !KEYWORDS.includes(keyword) || (keyword === 'anyOf' && node.properties !== undefined);
  return membersOf(node)
    .map(([keyword]) => keyword)
    .filter(isRefused);
}

function changesTo(written: JsonObject, refused: string[]): string[] {
  const changes = assertionsOf(written)
    .filter((keyword) => refused.includes(keyword))
    .map((keyword) => `Strict mode refuses this "${keyword}", so it is only described.`);
  if (written.oneOf !== undefined)
    changes.push('"oneOf" becomes "anyOf", which also allows a value that fits several options.');
  if (written.properties !== undefined && written.additionalProperties !== false) {
    changes.push('An object that allowed undeclared properties is closed.');
  }
  return changes;
}

function closed(node: JsonObject): JsonObject {
  if (!typeNamesOf(node).includes('object')) return node;
  const required = elementsOf(node.required);
  const properties = mapMembers(
    isJsonObject(node.properties) ? node.properties : {},
    (property, name) =>
      required.includes(name) || !isJsonObject(property) ? property : orNull(property),
  );
  return { ...node, properties, required: Object.keys(properties), additionalProperties: false };
}

/** Strict mode allows nothing beside a `$ref`. */
function withLoneReference(node: JsonObject): JsonObject {
  const { $ref, ...rest } = node;
  return $ref === undefined || membersOf(rest).length === 0 ? node : { anyOf: [{ $ref }], ...rest };
}
