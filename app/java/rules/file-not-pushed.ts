import type { DataType } from '../../contract/data-type.ts';
import { reachableTypes } from '../../contract/reachable-types.ts';
import type { JavaModel } from '../model.ts';
import { planPush } from '../push/plan.ts';
import { PUSH_CONFIG_FILE } from '../source-files.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import type { Rule } from './rule.ts';

const CONFIGURE = `Set scanPaths and ignore in ${PUSH_CONFIG_FILE}.`;

export const fileNotPushed: Rule = {
  id: 'file-not-pushed',
  severity: 'warning',
  summary: 'A push should upload every file that the tool classes and objects need.',
  *check(project) {
    const { selection, files, tools, objects } = planPush(project);
    const roots = [...project.tools, ...project.objects].map(({ declaration }) => declaration);
    for (const { name, location, file } of roots) {
      const omission = selection.omissionOf(file.path);
      if (omission)
        yield {
          at: location,
          message: `A push would leave out ${name}, because ${omission}. ${CONFIGURE}`,
        };
    }
    const settled = new Set([...files, ...roots.map(({ file }) => file.path)]);
    if (project.files.every(({ path }) => settled.has(path))) return;
    const operations = tools.flatMap(({ toolClass }) => toolClass.operations);
    const used = [
      ...operations.flatMap(({ input, output }) => [input, output ?? input]),
      ...objects.map(({ object }) => object.type),
    ];
    for (const { name, location, file } of declarationsBehind(used, project)) {
      if (settled.has(file.path)) continue;
      settled.add(file.path);
      const omission = selection.omissionOf(file.path);
      const reason = omission
        ? `${omission}. ${CONFIGURE}`
        : 'its scan follows only the fields and supertypes of one top-level type in each file.';
      yield {
        at: location,
        message: `The contract needs ${name}, but a push would leave out ${file.path}, because ${reason}`,
      };
    }
  },
};

/** The project's types that some wire types are made of, with their superclasses. */
function declarationsBehind(
  roots: DataType[],
  { contract, notes, resolver }: JavaModel,
): TypeDeclaration[] {
  const reached = reachableTypes({ kind: 'union', label: '', options: roots }, contract.types);
  const locations = new Set(reached.map(({ location }) => location));
  return [...notes.declarations]
    .filter(({ location }) => locations.has(location))
    .flatMap((type) =>
      resolver.lineageOf(type).filter((each) => each === type || each.kind === 'class'),
    );
}
