import type { ObjectKind, RecordObject } from '../../contract/contract.ts';
import { inScope } from '../names/annotation-values.ts';
import { descriptionOf } from '../syntax/documentation.ts';
import type { Annotation, Declaration, TypeDeclaration } from '../syntax/model.ts';
import { annotationOf, argumentOf, nestedAnnotationsOf } from '../syntax/queries.ts';
import { gateOf } from '../types/guards.ts';
import { rawTypeOf } from '../types/java-type.ts';
import type { Reading } from '../types/reading.ts';

/** An object of the contract, with the source that it was read from. */
export interface JavaObject {
  declaration: TypeDeclaration;
  annotation: Annotation;
  object: RecordObject;
}

export const OBJECT_KINDS: ReadonlyMap<string, ObjectKind> = new Map([
  ['Confiqure.Setting', 'SETTING'],
  ['Confiqure.List', 'LIST'],
  ['Confiqure.User.Setting', 'USER_SETTING'],
  ['Confiqure.User.List', 'USER_LIST'],
  ['Confiqure.Facts', 'FACTS'],
]);

/** Undefined when the type has none of the object annotations. */
export function readRecordObject(
  declaration: TypeDeclaration,
  reading: Reading,
): JavaObject | undefined {
  const { values } = reading;
  const annotations = inScope(declaration.annotations, declaration);
  const annotation = annotationOf({ annotations }, ...OBJECT_KINDS.keys());
  const kind = annotation && OBJECT_KINDS.get(annotation.name);
  if (!kind) return undefined;
  const object: RecordObject = {
    name: declaration.name,
    kind,
    address: values.text(annotation, 'end') ?? defaultAddressOf(declaration.name, kind),
    description: descriptionOf(declaration),
    type: { ...reading.read(rawTypeOf(declaration)), nullable: undefined },
    toolGates: inScope(toolGateAnnotationsOf(declaration), declaration).map((gate) => ({
      operation: values.text(gate, 'tool') ?? '',
      ...gateOf(gate, values),
    })),
    location: declaration.location,
  };
  return { declaration, annotation, object };
}

export function defaultAddressOf(className: string, kind: ObjectKind): string {
  const snakeName = className.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
  return kind === 'FACTS' ? `/facts/${snakeName}` : `/${snakeName}`;
}

/** Every `ToolGate`, repeated or inside a `ToolGates`. */
export function toolGateAnnotationsOf(declaration: Declaration): Annotation[] {
  return declaration.annotations
    .flatMap((annotation) =>
      annotation.name === 'Confiqure.ToolGates'
        ? nestedAnnotationsOf(argumentOf(annotation))
        : [annotation],
    )
    .filter(({ name }) => name === 'Confiqure.ToolGate');
}
