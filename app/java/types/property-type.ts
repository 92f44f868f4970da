import type { DataType } from '../../contract/data-type.ts';
import type { Annotated } from '../names/annotation-values.ts';
import type { Expression } from '../syntax/model.ts';
import { annotationOf, argumentOf, elementsOf, symbolOf } from '../syntax/queries.ts';
import type { BeanProperty } from './bean.ts';
import { applyFormat } from './formats.ts';
import { type JavaType, labelOf, type ProjectType, rawTypeOf } from './java-type.ts';
import { isStandardStrategy } from './naming.ts';
import { classArgumentOf } from './polymorphism.ts';
import type { Reading, TypeUse } from './reading.ts';

const TYPE_USE_ANNOTATIONS = new Set([
  'JsonIgnoreProperties',
  'JsonIncludeProperties',
  'JsonTypeInfo',
  'JsonSubTypes',
]);

export function typeUseOf(property: Annotated): TypeUse {
  return property.annotations.filter(({ name }) => TYPE_USE_ANNOTATIONS.has(name));
}

/** A property's type, as its Jackson annotations change it. */
export function wireTypeOf(member: BeanProperty, reading: Reading): DataType {
  const { values } = reading;
  const isOldDate = holdsOldDates(member.type);
  const generator = idGeneratorOf(member);
  if (member.annotations.length === 0 && !isOldDate && !generator) return reading.read(member.type);
  const label = labelOf(member.type);
  if (generator) return convertedType(label, [generator], reading);
  if (values.isOn(annotationOf(member, 'JsonRawValue'))) {
    return { kind: 'any', label, nullable: true };
  }
  const converters = customConvertersOf(member);
  const asText = converters.some((converter) => symbolOf(converter) === 'ToStringSerializer');
  // A converter of strings, such as one that trims or masks, still gives a string.
  if (converters.length > 0 && !asText && label !== 'String') {
    return convertedType(label, converters, reading);
  }
  const type = reading.read(implementationOf(member, reading) ?? member.type, typeUseOf(member));
  const format = annotationOf(member, 'JsonFormat');
  const shape = asText ? 'STRING' : symbolOf(argumentOf(format, 'shape'));
  const pattern =
    values.text(format, 'pattern') ?? (isOldDate ? reading.settings.dateFormat : undefined);
  return (shape ?? pattern) ? applyFormat(type, shape, pattern) : type;
}

const OLD_DATE = /^((java\.util\.)?(Date|(Gregorian)?Calendar)|(java\.sql\.)?Timestamp)$/;

/** The application's `date-format` holds for these, in any container, and not for `java.time`. */
function holdsOldDates({ name, arguments: inner, declaration }: JavaType): boolean {
  const content = inner.at(-1);
  return !declaration && (content ? holdsOldDates(content) : OLD_DATE.test(name));
}

/** Under `@JsonIdentityInfo`, a value is written whole only once, and after that as its id. */
function idGeneratorOf(member: BeanProperty): Expression | undefined {
  const { declaration } = member.type.arguments.at(-1) ?? member.type;
  const identity =
    annotationOf(member, 'JsonIdentityInfo') ??
    (declaration && annotationOf(declaration, 'JsonIdentityInfo'));
  return argumentOf(identity, 'generator');
}

/** The class that `@JsonDeserialize(as = ...)` puts in place of an abstract type. */
export function implementationOf(owner: Annotated, { resolver }: Reading): ProjectType | undefined {
  const implementation = classArgumentOf(annotationOf(owner, 'JsonDeserialize'), 'as', resolver);
  return implementation && rawTypeOf(implementation);
}

/** Jackson's own, which projects name though they change nothing; `None` undoes an inherited one. */
const STANDARD_CONVERTER =
  /^((Local(Date|Time|DateTime)|Instant|ZonedDateTime)(Des|S)erializer|None)$/;

export function customConvertersOf(owner: Annotated): Expression[] {
  return ['JsonSerialize', 'JsonDeserialize']
    .map((name) => annotationOf(owner, name))
    .flatMap((each) => argumentOf(each, 'using') ?? argumentOf(each, 'converter') ?? [])
    .concat(customStrategiesOf(owner))
    .filter((converter) => !STANDARD_CONVERTER.test(symbolOf(converter) ?? ''));
}

function customStrategiesOf(owner: Annotated): Expression[] {
  const naming = argumentOf(annotationOf(owner, 'JsonNaming'));
  if (naming && !isStandardStrategy(symbolOf(naming) ?? '')) return [naming];
  return elementsOf(argumentOf(annotationOf(owner, 'EnumNaming')));
}

export function convertedType(label: string, converters: Expression[], reading: Reading): DataType {
  for (const converter of converters.slice(0, 1)) reading.notes.converters.add(converter);
  return { kind: 'any', label, nullable: true, unresolved: true };
}
