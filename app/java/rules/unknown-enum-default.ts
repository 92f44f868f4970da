import { nearestName } from '../../contract/nearest.ts';
import type { JavaModel } from '../model.ts';
import type { TypeDeclaration, Variable } from '../syntax/model.ts';
import { simpleNameOf } from '../syntax/queries.ts';
import type { Finding, Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';

export const unknownEnumDefault: Rule = {
  id: 'unknown-enum-default',
  severity: 'warning',
  summary: "A field's default should be a constant of its enum.",
  *check(project) {
    for (const owner of project.notes.declarations) {
      for (const field of owner.fields) yield* checkDefault(field, owner, project);
    }
  },
};

function* checkDefault(
  { initializer, type }: Variable,
  owner: TypeDeclaration,
  { resolver }: JavaModel,
): Iterable<Finding> {
  if (initializer?.kind !== 'name') return;
  const constant = simpleNameOf(initializer.name);
  const qualifier = initializer.name.slice(0, -constant.length - 1);
  if (constant !== constant.toUpperCase() && !qualifier) return;
  const enumType = resolver.findType(qualifier || type.name, owner);
  if (enumType?.kind !== 'enum' || resolver.findField(initializer.name, owner)) return;
  const names = enumType.constants.map(({ name }) => name);
  if (names.includes(constant)) return;
  const meant = nearestName(constant, names);
  yield {
    at: initializer.location,
    message: `${enumType.name} has no constant ${constant}. It has ${names.join(', ')}.`,
    fix: meant
      ? replacement(`Use ${meant}`, initializer.location, `${qualifier || type.name}.${meant}`)
      : undefined,
  };
}
