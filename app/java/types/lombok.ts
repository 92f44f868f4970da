import type { TypeDeclaration, Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, isStatic, symbolOf } from '../syntax/queries.ts';

/** The getter that Lombok writes for a field, when it is one that Jackson would find. */
export function lombokGetterName(field: Variable, owner: TypeDeclaration): string | undefined {
  const getter =
    annotationOf(field, 'Getter') ??
    annotationOf(owner, 'Getter') ??
    annotationOf(owner, 'Data', 'Value');
  const access = symbolOf(argumentOf(getter)) ?? 'PUBLIC';
  const accessors = annotationOf(field, 'Accessors') ?? annotationOf(owner, 'Accessors');
  const isFluent = argumentOf(accessors, 'fluent')?.text === 'true';
  if (!getter || access !== 'PUBLIC' || isFluent) return undefined;
  const isBoolean = field.type.name === 'boolean' && field.type.dimensions === 0;
  if (isBoolean && /^is\P{Ll}/u.test(field.name)) return field.name;
  return `${isBoolean ? 'is' : 'get'}${field.name.charAt(0).toUpperCase()}${field.name.slice(1)}`;
}

/** The fields that each of Lombok's constructors takes, in order. */
export function lombokConstructors(type: TypeDeclaration): Variable[][] {
  const fields = type.fields.filter((field) => !isStatic(field));
  const isFinal = (field: Variable): boolean => field.modifiers.includes('final');
  const all = fields.filter((field) => !(isFinal(field) && field.initializer));
  const required = fields.filter((field) => !field.initializer);
  return [
    ...(annotationOf(type, 'AllArgsConstructor') ? [all] : []),
    ...(annotationOf(type, 'RequiredArgsConstructor') ? [required.filter(isFinal), required] : []),
  ];
}
