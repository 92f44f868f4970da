import {
  resolveType,
  type DataType,
  type Property,
  type TypeTable,
} from '../../contract/data-type.ts';
import { functionsOf } from '../../contract/functions.ts';
import { policyFor } from '../../contract/grounding.ts';
import { childPointer } from '../../json/pointer.ts';
import type { Rule } from './rule.ts';
import { isModelInput } from './support/properties.ts';
import { isHostCheck, operationsOf, wordsOf } from './support/search.ts';

const KINDS = [
  {
    names:
      /(^| )(date|time|datetime|timestamp|deadline|birthday|dob|since|until)$| (at|on)$|^date /,
    advice:
      'A date that the model works out or reformats is refused; declare a LocalDate, LocalTime or Instant.',
  },
  {
    names:
      /(^| )(status|type|kind|mode|priority|severity|level|direction|unit|currency|frequency)$|^sort( by| order)?$/,
    advice: 'A choice that the model makes in its own words is refused; declare an enum.',
  },
  {
    names: /(^| )(message|body|subject|summary|description|content|reply|draft|explanation)$/,
    advice:
      'Text that the model composes is refused; have the user dictate it, or compose it on the server.',
  },
];

export const ungroundableText: Rule = {
  id: 'ungroundable-text',
  severity: 'warning',
  summary: 'A `String` in a request should be something that the user says or a tool returns.',
  *check(project) {
    for (const each of operationsOf(project)) {
      if (isHostCheck(each, project)) continue;
      // The contract may have gained policies from the project's settings.
      const { operation } = functionsOf(project.contract).get(each.operation.functionName) ?? each;
      for (const [path, property] of textPropertiesOf(operation.input, project.contract.types)) {
        const words = wordsOf(property.name);
        const advice = KINDS.find(({ names }) => names.test(words))?.advice;
        if (!advice || !property.location || policyFor(operation, path, 'strict') !== 'strict')
          continue;
        yield {
          at: property.location,
          message: `${property.name} is a String, so it passes only as the user or a tool wrote it. ${advice}`,
        };
      }
    }
  },
};

/** The plain strings that the model fills, by JSON Pointer. A type that is used twice is visited once. */
function* textPropertiesOf(
  type: DataType,
  types: TypeTable,
  path = '',
  visited = new Set<string>(),
): Iterable<[string, Property]> {
  if (type.kind === 'ref' && visited.has(type.id)) return;
  if (type.kind === 'ref') visited.add(type.id);
  const resolved = resolveType(type, types);
  if (resolved.kind === 'list') yield* textPropertiesOf(resolved.item, types, `${path}/*`, visited);
  if (resolved.kind === 'map') yield* textPropertiesOf(resolved.value, types, `${path}/*`, visited);
  if (resolved.kind === 'union')
    for (const option of resolved.options) yield* textPropertiesOf(option, types, path, visited);
  if (resolved.kind !== 'object') return;
  for (const property of resolved.properties.filter(isModelInput)) {
    const pointer = childPointer(path, property.name);
    if (property.type.kind === 'string' && property.type.label === 'String')
      yield [pointer, property];
    else yield* textPropertiesOf(property.type, types, pointer, visited);
  }
}
