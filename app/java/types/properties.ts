import type { DataType, ObjectType, Property } from '../../contract/data-type.ts';
import { inScope, type ScopedAnnotation } from '../names/annotation-values.ts';
import { descriptionOf, parameterDescriptionOf } from '../syntax/documentation.ts';
import { annotationOf, argumentOf, isPublic, symbolOf } from '../syntax/queries.ts';
import { type BeanProperty, beanPropertiesOf } from './bean.ts';
import { constrain, NOT_NULL_ANNOTATIONS } from './constraints.ts';
import { applyFormat } from './formats.ts';
import { guardsOf, hostChecksOf, unlessEmpty } from './guards.ts';
import {
  contextOf,
  hierarchyOf,
  inheritedAnnotationsOf,
  isProjectType,
  type JavaType,
  javaTypeOf,
  labelOf,
  OBJECT,
  type ProjectType,
} from './java-type.ts';
import { isPrimitive, unwrap } from './library.ts';
import { applyNamingStrategy } from './naming.ts';
import type { Reading } from './reading.ts';
import { type Bean, directionOf } from './visibility.ts';

/** A class, record or interface as the JSON object that Jackson makes of it. */
export function readObject(
  type: ProjectType,
  reading: Reading,
  unwrapping: readonly string[] = [],
): ObjectType {
  const hierarchy = hierarchyOf(type, reading.resolver);
  const owners = hierarchy.filter(isProjectType);
  const bean: Bean = {
    declaration: type.declaration,
    members: beanPropertiesOf(owners, reading.resolver),
    ...inheritedAnnotationsOf(type.declaration, reading.resolver),
  };
  const properties = bean.members.flatMap((member) =>
    propertiesOf(member, bean, reading, [...unwrapping, type.name]),
  );
  return {
    kind: 'object',
    label: labelOf(type),
    properties: properties.filter(
      (property, index) => properties.findIndex(({ name }) => name === property.name) === index,
    ),
    additional: anySetterType(owners, reading) ?? unknownSuperclass(hierarchy, reading),
    hostChecks: hostChecksOf(
      { annotations: inScope(type.declaration.annotations, type.declaration) },
      reading.values,
    ),
  };
}

function propertiesOf(
  member: BeanProperty,
  bean: Bean,
  reading: Reading,
  unwrapping: readonly string[],
): Property[] {
  const { values } = reading;
  const name = wireNameOf(member, bean, reading);
  const direction = directionOf(member, name, bean, values);
  if (direction === 'neither') return [];
  const onlyIn = direction === 'both' ? undefined : direction;
  const guards = guardsOf(member, values);

  const unwrapped = annotationOf(member, 'JsonUnwrapped');
  if (values.isOn(unwrapped, 'enabled') && isProjectType(member.type)) {
    if (unwrapping.includes(member.type.name)) return [];
    const [prefix = '', suffix = ''] = ['prefix', 'suffix'].map((key) =>
      values.text(unwrapped, key),
    );
    return readObject(member.type, reading, unwrapping).properties.map((inner) =>
      Object.assign(inner, {
        name: prefix + inner.name + suffix,
        onlyIn: onlyIn ?? inner.onlyIn,
        systemOnly: guards.systemOnly ?? inner.systemOnly,
        secret: guards.secret ?? inner.secret,
      }),
    );
  }

  const property: Property = {
    name,
    type: constrain(wireTypeOf(member, reading), member.annotations, values),
    required: isRequired(member, bean, reading),
    fieldName: member.field?.name === name ? undefined : member.field?.name,
    aliases: unlessEmpty(values.texts(annotationOf(member, 'JsonAlias'))),
    description: describe(member, reading) || undefined,
    location: member.member.location,
    onlyIn,
    ...guards,
  };
  reading.notes.origins.set(property, member);
  return [property];
}

function wireNameOf(member: BeanProperty, bean: Bean, { values, settings }: Reading): string {
  const explicit = member.annotations
    .filter(({ name }) => name === 'JsonProperty' || name === 'JsonGetter' || name === 'JsonSetter')
    .map((annotation) => values.text(annotation))
    .find(Boolean);
  const naming = annotationOf(bean, 'JsonNaming');
  const strategy = naming ? symbolOf(argumentOf(naming)) : settings.namingStrategy;
  return explicit ?? applyNamingStrategy(strategy, member.name);
}

function wireTypeOf(member: BeanProperty, reading: Reading): DataType {
  const { values } = reading;
  const label = labelOf(member.type);
  if (values.isOn(annotationOf(member, 'JsonRawValue')))
    return { kind: 'any', label, nullable: true };
  const converters = customConvertersOf(member);
  const asText = converters.includes('ToStringSerializer');
  // A converter of strings, such as one that trims or masks, still gives a string.
  if (converters.length > 0 && !asText && label !== 'String') {
    return { kind: 'any', label, nullable: true, unresolved: true };
  }
  const type = reading.read(
    member.type,
    values.texts(annotationOf(member, 'JsonIgnoreProperties')),
  );
  const format = annotationOf(member, 'JsonFormat');
  const shape = asText ? 'STRING' : symbolOf(argumentOf(format, 'shape'));
  const isOldDate = /^(java\.util\.)?Date$/.test(unwrap(member.type).name);
  const pattern =
    values.text(format, 'pattern') ?? (isOldDate ? reading.settings.dateFormat : undefined);
  return (shape ?? pattern) ? applyFormat(type, shape, pattern) : type;
}

/** Jackson's own converters for `java.time`, which projects name though they change nothing. */
const STANDARD_CONVERTER = /^(Local(Date|Time|DateTime)|Instant|ZonedDateTime)(Des|S)erializer$/;

/** The serialisers and deserialisers whose code, not the declared type, decides the JSON. */
export function customConvertersOf(owner: { annotations: ScopedAnnotation[] }): string[] {
  return owner.annotations
    .filter(({ name }) => name === 'JsonSerialize' || name === 'JsonDeserialize')
    .flatMap((each) => symbolOf(argumentOf(each, 'using') ?? argumentOf(each, 'converter')) ?? [])
    .filter((name) => !STANDARD_CONVERTER.test(name));
}

function isRequired(member: BeanProperty, bean: Bean, { values }: Reading): boolean {
  const { field, type } = member;
  const annotations = [...member.annotations, ...type.annotations];
  if (annotationOf({ annotations }, ...NOT_NULL_ANNOTATIONS)) return true;
  if (annotations.some((each) => each.name === 'JsonProperty' && values.flag(each, 'required'))) {
    return true;
  }
  const inclusion = annotationOf(member, 'JsonInclude') ?? annotationOf(bean, 'JsonInclude');
  if (!isPrimitive(type) || symbolOf(argumentOf(inclusion)) === 'NON_DEFAULT') return false;
  if (field) return !field.initializer;
  return bean.declaration.kind === 'interface' || !isPublic(member.member);
}

function describe(member: BeanProperty, { values }: Reading): string {
  return (
    values.text(annotationOf(member, 'JsonPropertyDescription')) ??
    (descriptionOf(member.member) ||
      (member.getter && descriptionOf(member.getter)) ||
      (member.owner.kind === 'record' && parameterDescriptionOf(member.owner, member.name)) ||
      (values.text(annotationOf(member, 'Schema'), 'description') ?? ''))
  );
}

function anySetterType(owners: ProjectType[], reading: Reading): DataType | undefined {
  for (const owner of owners) {
    const { fields, methods } = owner.declaration;
    const method = methods.find((each) => annotationOf(each, 'JsonAnySetter'));
    const field = fields.find((each) => annotationOf(each, 'JsonAnySetter'));
    if (!method && !field) continue;
    const value = method?.parameters[1]?.type ?? field?.type.arguments[1];
    const context = contextOf(owner, reading.resolver);
    return reading.read(value ? javaTypeOf(value, context, reading.resolver) : OBJECT);
  }
  return undefined;
}

/** A superclass from a library may have any properties, so undeclared ones pass unchecked. */
function unknownSuperclass(hierarchy: JavaType[], { notes }: Reading): DataType | undefined {
  const superclasses = hierarchy.map((type) => type.declaration?.superclass);
  const unknown = hierarchy.find(
    ({ declaration, reference }) => !declaration && reference && superclasses.includes(reference),
  );
  if (!unknown?.reference || labelOf(unknown) === 'Object') return undefined;
  notes.unknownSuperclasses.add(unknown.reference);
  return { kind: 'any', label: labelOf(unknown), nullable: true, unresolved: true };
}
