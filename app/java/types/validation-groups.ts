import type { ScopedAnnotation } from '../names/annotation-values.ts';
import type { Resolver, Scope } from '../names/resolver.ts';
import type { Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, elementsOf, symbolOf } from '../syntax/queries.ts';

/** The simple names of the groups that `@Validated` gives a parameter, with those that they extend. */
export function validatedGroupsOf(parameter: Variable, scope: Scope, resolver: Resolver): string[] {
  return elementsOf(argumentOf(annotationOf(parameter, 'Validated'))).flatMap((group) => {
    const type = group.kind === 'class' ? resolver.findType(group.type.name, scope) : undefined;
    return type ? resolver.lineageOf(type).map(({ name }) => name) : (symbolOf(group) ?? []);
  });
}

/** False for a constraint such as `@NotNull(groups = Update.class)` where that group is not validated. */
export function appliesIn(groups: readonly string[], annotation: ScopedAnnotation): boolean {
  const named = elementsOf(argumentOf(annotation, 'groups')).map((group) => symbolOf(group) ?? '');
  return named.length === 0 || named.some((name) => name === 'Default' || groups.includes(name));
}
