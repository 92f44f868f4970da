import { resolveType } from '../../app/contract/data-type.ts';
import type {
  DataType,
  StringFormat,
  StringType,
  TypeTable,
} from '../../app/contract/data-type.ts';
import { timeInPattern } from '../../app/contract/time-pattern.ts';
import { SECRET_PREFIX } from '../../app/engine/secret-reference.ts';
import type { JsonValue } from '../../app/json/value.ts';
import { propertiesOn } from '../../app/schema/type-graph.ts';
import { blankOf, objectFrom } from './values.ts';

const FORMAT_EXAMPLES: Partial<Record<StringFormat, string>> = {
  uuid: '00000000-0000-4000-8000-000000000000',
  date: '2027-03-01',
  'date-time': '2027-03-01T09:00:00Z',
  'zoned-date-time': '2027-03-01T09:00:00+01:00',
  'local-date-time': '2027-03-01T09:00:00',
  'local-time': '09:00:00',
  'offset-time': '09:00:00Z',
  'year-month': '2027-03',
  'month-day': '--03-01',
  duration: 'PT1H30M',
  period: 'P1M',
  'iso-duration': 'P3DT12H',
  char: 'A',
  base64: 'AAAA',
};

export function formatExampleOf({ format, timePattern }: StringType): string | undefined {
  if (timePattern) return timeInPattern(timePattern, new Date('2027-03-14T09:00:00Z'));
  return format && FORMAT_EXAMPLES[format];
}

/** Past this many values the example stops growing, whatever the types do. */
const MAX_VALUES = 200;

/** A value that shows the shape of a type: every property once, with a placeholder. */
export function exampleOf(root: DataType, types: TypeTable): JsonValue {
  let count = 0;
  function example(declared: DataType | undefined, entered: string[]): JsonValue | undefined {
    const id = declared?.kind === 'ref' ? [declared.id] : [];
    if (!declared || ++count > MAX_VALUES || id.some((own) => entered.includes(own)))
      return undefined;
    const inner = (part?: DataType): JsonValue | undefined => example(part, [...entered, ...id]);
    const type = resolveType(declared, types);
    switch (type.kind) {
      case 'object':
        return objectFrom(
          propertiesOn('input', type).map(({ name, type: part, secret }) => [
            name,
            secret ? SECRET_PREFIX + name : inner(part),
          ]),
        );
      case 'list':
        return (type.leadingItems ?? [type.item]).map(inner).filter((item) => item !== undefined);
      case 'map':
        return objectFrom([['key', inner(type.value)]]);
      case 'union':
        return inner(type.options[0]);
      case 'string':
        return formatExampleOf(type) ?? 'text';
      default:
        return blankOf(type, types);
    }
  }
  return example(root, []) ?? {};
}
