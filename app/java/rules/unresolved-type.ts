import { importedName } from '../names/resolver.ts';
import type { Rule } from './rule.ts';
import { importEdits } from './support/fixes.ts';

export const unresolvedType: Rule = {
  id: 'unresolved-type',
  severity: 'warning',
  summary: 'A type in a request, a reply or an object should be in the project or be well known.',
  *check({ notes, index }) {
    for (const { name, location } of notes.unresolved) {
      const file = index.file(location.file);
      const [only, other] = index.typesNamed(name);
      const canImport = file && only?.file.packageName && !other && !importedName(name, file);
      yield {
        at: location,
        message: `${name} cannot be resolved, so its values go unchecked.`,
        fix: canImport
          ? { title: `Import ${only.qualifiedName}`, edits: importEdits(only.qualifiedName, file) }
          : undefined,
      };
    }
  },
};
