import type { AnnotationValues, ScopedAnnotation } from '../names/annotation-values.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import { annotationOf, argumentOf, isPublic, symbolOf } from '../syntax/queries.ts';
import type { BeanProperty } from './bean.ts';

export interface Bean {
  declaration: TypeDeclaration;
  members: BeanProperty[];
  /** The type's own and those that it inherits. */
  annotations: readonly ScopedAnnotation[];
}

export type Direction = 'both' | 'input' | 'reply' | 'neither';

const ACCESS: Record<string, Direction> = {
  READ_ONLY: 'reply',
  WRITE_ONLY: 'input',
  READ_WRITE: 'both',
};

/** Whether Jackson reads a property, writes it, or does both or neither. */
export function directionOf(
  member: BeanProperty,
  wireName: string,
  bean: Bean,
  values: AnnotationValues,
): Direction {
  const isNamedBy = (annotation: ScopedAnnotation): boolean =>
    values.texts(annotation).some((name) => name === wireName || name === member.name);
  const inclusion = annotationOf(bean, 'JsonIncludeProperties');
  if (inclusion && !isNamedBy(inclusion)) return 'neither';
  const ignoring = bean.annotations.find(
    (annotation) => annotation.name === 'JsonIgnoreProperties' && isNamedBy(annotation),
  );
  if (ignoring) {
    return directionFrom(
      values.flag(ignoring, 'allowSetters'),
      values.flag(ignoring, 'allowGetters'),
    );
  }
  if (isNeverProperty(member)) return 'neither';
  if (values.isOn(annotationOf(member, 'JsonIgnore'))) return splitDirectionOf(member);
  const access = member.annotations
    .filter(({ name }) => name === 'JsonProperty')
    .map((annotation) => ACCESS[symbolOf(argumentOf(annotation, 'access')) ?? ''])
    .find(Boolean);
  return access ?? accessorDirectionOf(member, bean);
}

function directionFrom(isRead: boolean | undefined, isWritten: boolean | undefined): Direction {
  if (isRead) return isWritten ? 'both' : 'input';
  return isWritten ? 'reply' : 'neither';
}

function isNeverProperty(member: BeanProperty): boolean {
  const { field, getterName, type } = member;
  if (annotationOf(member, 'JsonBackReference', 'JsonAnySetter', 'JsonAnyGetter')) return true;
  if (type.declaration && annotationOf(type.declaration, 'JsonIgnoreType')) return true;
  // Jackson ignores a transient field, but not its getter.
  return field?.modifiers.includes('transient') === true && !getterName;
}

/** `@JsonIgnore` hides the whole property, unless another of its members says `@JsonProperty`. */
function splitDirectionOf({ annotations, field, getter }: BeanProperty): Direction {
  const named = annotations.find(({ name }) => name === 'JsonProperty');
  if (!named) return 'neither';
  const [namesField, namesGetter] = [field, getter].map((member) =>
    member?.annotations.some(({ location }) => location === named.location),
  );
  const [hidesField, hidesGetter] = [field, getter].map(
    (member) => member && annotationOf(member, 'JsonIgnore'),
  );
  if (namesField) return hidesField ? 'neither' : hidesGetter ? 'input' : 'reply';
  if (namesGetter) return hidesGetter ? 'neither' : 'reply';
  return 'input';
}

function accessorDirectionOf(member: BeanProperty, bean: Bean): Direction {
  const { field, getterName, isSettable } = member;
  if (!field) {
    const isInterface = bean.declaration.kind === 'interface';
    return directionFrom(isSettable || isInterface, getterName !== undefined);
  }
  const isVisible = isPublic(field) || annotationOf(member, 'JsonProperty', 'JsonUnwrapped');
  if (getterName || isVisible || annotationOf(bean, 'JsonAutoDetect')) return 'both';
  // A class with no getters at all is taken as a sketch of one that has them.
  return bean.members.some((other) => other.field && other.getterName) ? 'input' : 'both';
}
