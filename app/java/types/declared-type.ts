import type { DataType } from '../../contract/data-type.ts';
import { inScope } from '../names/annotation-values.ts';
import type { Method, Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, symbolOf } from '../syntax/queries.ts';
import { readEnum } from './enums.ts';
import {
  contextOf,
  hierarchyOf,
  inheritedAnnotationsOf,
  isProjectType,
  type JavaType,
  javaTypeOf,
  labelOf,
  type ProjectType,
} from './java-type.ts';
import { readLibraryType } from './library.ts';
import { discriminatorOf, isConcrete, subtypesOf, withTypeId } from './polymorphism.ts';
import { readObject } from './properties.ts';
import { convertedType, customConvertersOf, implementationOf } from './property-type.ts';
import type { Reading, TypeUse } from './reading.ts';

/** The wire type of one of the project's own types. */
export function readDeclaredType(type: ProjectType, reading: Reading, use: TypeUse): DataType {
  const { declaration } = type;
  const label = labelOf(type);
  const annotated = inheritedAnnotationsOf(declaration, reading.resolver, use);
  const converters = customConvertersOf(annotated);
  if (converters.length > 0) return convertedType(label, converters, reading);
  const subtypes = subtypesOf(type, reading.resolver, use);
  if (subtypes.length === 0) return readExactType(type, reading, use);
  const own = isConcrete(declaration) ? [readExactType(type, reading, use)] : [];
  const options = subtypes.map((subtype): DataType => {
    const hasSubtypes = subtypesOf(subtype, reading.resolver, use).length > 0;
    if (hasSubtypes)
      return { ...readExactType(subtype, reading, use), location: subtype.declaration.location };
    return { ...reading.read(subtype, use), nullable: undefined };
  });
  const discriminator = discriminatorOf(annotated, reading);
  return { kind: 'union', label, options: [...own, ...options], discriminator };
}

/** A type without its subtypes. */
function readExactType(type: ProjectType, reading: Reading, use: TypeUse): DataType {
  const { declaration } = type;
  const hierarchy = hierarchyOf(type, reading.resolver);
  const jsonValue = jsonValueOf(hierarchy, reading);
  const shape = symbolOf(argumentOf(annotationOf(declaration, 'JsonFormat'), 'shape'));
  const isEnum = declaration.kind === 'enum' && shape !== 'OBJECT';
  const constants = isEnum ? readEnum(declaration, jsonValue?.member, reading) : undefined;
  if (constants) return constants;
  const standIn = jsonValue?.type ?? standInOf(type, reading);
  if (standIn) return { ...reading.read(standIn), nullable: undefined };
  const container = containerOf(hierarchy, reading);
  if (container) return container;

  const object = readObject(type, reading, use);
  const delegate = declaration.kind === 'enum' ? undefined : delegateOf(type, reading);
  if (delegate) {
    // Jackson reads the delegate, but still writes the object.
    const options = [{ ...reading.read(delegate), nullable: undefined }, object];
    return { kind: 'union', label: object.label, options };
  }
  if (isConcrete(declaration)) return withTypeId(object, declaration, reading, use);
  // Its values are of subtypes that the source does not list.
  const any: DataType = { kind: 'any', label: object.label, nullable: true };
  if (object.properties.length === 0) return any;
  const isTagged = annotationOf(
    inheritedAnnotationsOf(declaration, reading.resolver, use),
    'JsonTypeInfo',
  );
  return isTagged ? { ...object, additional: object.additional ?? any } : object;
}

function jsonValueOf(
  hierarchy: JavaType[],
  { resolver, values }: Reading,
): { member: Method | Variable; type: JavaType } | undefined {
  for (const owner of hierarchy.filter(isProjectType)) {
    const { declaration } = owner;
    const member = [...declaration.methods, ...declaration.fields].find(({ annotations }) =>
      annotations.some(
        (each) => each.name === 'JsonValue' && values.isOn({ ...each, scope: declaration }),
      ),
    );
    if (!member) continue;
    const reference = 'type' in member ? member.type : member.returnType;
    return { member, type: javaTypeOf(reference, contextOf(owner, resolver), resolver) };
  }
  return undefined;
}

function standInOf({ declaration }: ProjectType, reading: Reading): JavaType | undefined {
  const annotations = inScope(declaration.annotations, declaration);
  const implementation = implementationOf({ annotations }, reading);
  return implementation?.declaration === declaration ? undefined : implementation;
}

/** The one value that a delegating `@JsonCreator` takes in place of an object. */
function delegateOf(type: ProjectType, { resolver }: Reading): JavaType | undefined {
  const { constructors, methods, fields } = type.declaration;
  for (const creator of [...constructors, ...methods]) {
    const annotation = annotationOf(creator, 'JsonCreator');
    const [parameter, ...others] = creator.parameters;
    if (!annotation || !parameter || others.length > 0) continue;
    const isProperty =
      annotationOf(parameter, 'JsonProperty') ?? fields.find(({ name }) => name === parameter.name);
    const mode = symbolOf(argumentOf(annotation, 'mode')) ?? 'DEFAULT';
    if (mode === 'DELEGATING' || (mode === 'DEFAULT' && !isProperty)) {
      return javaTypeOf(parameter.type, contextOf(type, resolver), resolver);
    }
  }
  return undefined;
}

/** A subclass of a collection, a map or a page is written as one, whatever fields it adds. */
function containerOf(hierarchy: JavaType[], reading: Reading): DataType | undefined {
  const container = hierarchy.find(
    (type) =>
      !type.declaration &&
      /(List|Set|Map|Collection|Queue|Deque|Page|Slice)(Impl)?$/.test(type.name),
  );
  return container && readLibraryType(container, reading);
}
