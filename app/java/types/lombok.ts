import type { Annotation, TypeDeclaration, Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, elementsOf, isStatic, symbolOf } from '../syntax/queries.ts';

/** The getter that Lombok writes for a field, when it is one that Jackson would find. */
export function lombokGetterName(field: Variable, owner: TypeDeclaration): string | undefined {
  const getter =
    annotationOf(field, 'Getter') ??
    annotationOf(owner, 'Getter') ??
    annotationOf(owner, 'Data', 'Value');
  const access = symbolOf(argumentOf(getter)) ?? 'PUBLIC';
  const isFluent = argumentOf(accessorsOf(field, owner), 'fluent')?.text === 'true';
  if (!getter || access !== 'PUBLIC' || isFluent) return undefined;
  const isBoolean = field.type.name === 'boolean' && field.type.dimensions === 0;
  const name = withoutLombokPrefix(field, owner);
  if (isBoolean && /^is\P{Ll}/u.test(name)) return name;
  return `${isBoolean ? 'is' : 'get'}${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

/** Under `@Accessors(prefix = "m")`, the accessors of `mName` are those of `name`. */
export function withoutLombokPrefix(field: Variable, owner: TypeDeclaration): string {
  for (const prefix of elementsOf(argumentOf(accessorsOf(field, owner), 'prefix'))) {
    if (prefix.kind !== 'string' || !field.name.startsWith(prefix.value)) continue;
    const rest = field.name.slice(prefix.value.length);
    const splitsWord = /\p{L}$/u.test(prefix.value) && /^\p{Ll}/u.test(rest);
    if (rest && !splitsWord) return rest.charAt(0).toLowerCase() + rest.slice(1);
  }
  return field.name;
}

function accessorsOf(field: Variable, owner: TypeDeclaration): Annotation | undefined {
  return annotationOf(field, 'Accessors') ?? annotationOf(owner, 'Accessors');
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
