import type { DataType, ObjectType, Property } from '../../contract/data-type.ts';
import { inScope } from '../names/annotation-values.ts';
import { descriptionOf, parameterDescriptionOf } from '../syntax/documentation.ts';
import { annotationOf, argumentOf, isPublic, symbolOf } from '../syntax/queries.ts';
import { type BeanProperty, beanPropertiesOf } from './bean.ts';
import { constrain, NOT_NULL_ANNOTATIONS } from './constraints.ts';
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
import { isPrimitive } from './library.ts';
import { applyNamingStrategy, jackson2NameOf } from './naming.ts';
import { externalTypeIdOf } from './polymorphism.ts';
import { typeUseOf, wireTypeOf } from './property-type.ts';
import type { Reading, TypeUse } from './reading.ts';
import { appliesIn } from './validation-groups.ts';
import { type Bean, directionOf } from './visibility.ts';

/** A class, record or interface as the JSON object that Jackson makes of it. */
export function readObject(
  type: ProjectType,
  reading: Reading,
  use: TypeUse,
  unwrapping: readonly string[] = [],
): ObjectType {
  const hierarchy = hierarchyOf(type, reading.resolver);
  const owners = hierarchy.filter(isProjectType);
  const bean: Bean = {
    declaration: type.declaration,
    members: beanPropertiesOf(owners, reading.resolver),
    ...inheritedAnnotationsOf(type.declaration, reading.resolver, use),
  };
  for (const member of bean.members) {
    member.annotations = member.annotations.filter((each) => appliesIn(reading.groups, each));
  }
  const properties = bean.members.flatMap((member) =>
    propertiesOf(member, bean, reading, [...unwrapping, type.name]),
  );
  return {
    kind: 'object',
    label: labelOf(type),
    properties: withDistinctNames(
      [...properties, ...externalTypeIdsOf(bean, properties, reading)],
      reading,
    ),
    additional: anySetterType(owners, reading) ?? unknownSuperclass(hierarchy, reading),
    hostChecks: hostChecksOf(
      { annotations: inScope(type.declaration.annotations, type.declaration) },
      reading.values,
    ),
  };
}

function withDistinctNames(properties: Property[], { notes }: Reading): Property[] {
  const byName = new Map<string, Property>();
  for (const property of properties) {
    const earlier = byName.get(property.name);
    if (!earlier) byName.set(property.name, property);
    // One member that Jackson only reads and one that it only writes make a single property.
    else if (earlier.onlyIn !== property.onlyIn) earlier.onlyIn = undefined;
    else notes.shadowed.add(property);
  }
  return [...byName.values()];
}

/** `EXTERNAL_PROPERTY` puts a value's type id beside it, whether or not a field declares it. */
function externalTypeIdsOf(bean: Bean, declared: Property[], reading: Reading): Property[] {
  return bean.members
    .flatMap((member) => externalTypeIdOf(member, reading) ?? [])
    .filter((name) => !declared.some((property) => property.name === name))
    .map((name) => ({ name, type: { kind: 'string', label: 'String' }, required: false }));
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
    return readObject(member.type, reading, typeUseOf(member), unwrapping).properties.map((inner) =>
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
    description: describe(member, reading),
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
  const implicit = settings.version === 2 ? jackson2NameOf(member) : member.name;
  return explicit ?? applyNamingStrategy(strategy, implicit);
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

function describe(member: BeanProperty, { values }: Reading): string | undefined {
  const openApi = annotationOf(member, 'Schema');
  return [
    values.text(annotationOf(member, 'JsonPropertyDescription')),
    descriptionOf(member.member),
    member.getter && descriptionOf(member.getter),
    member.owner.kind === 'record' ? parameterDescriptionOf(member.owner, member.name) : undefined,
    values.text(openApi, 'description'),
    values.text(openApi, 'title'),
    values.text(annotationOf(member, 'ApiModelProperty')),
  ].find(Boolean);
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
