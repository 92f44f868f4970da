import type { QuickFix } from '../../contract/diagnostic.ts';
import type { Annotation, JavaFile } from '../syntax/model.ts';
import { mappingOf } from '../tools/mappings.ts';
import type { Rule } from './rule.ts';
import { importEdits, SPRING_WEB } from './support/fixes.ts';
import { operationsOf } from './support/search.ts';

export const postMappingOnly: Rule = {
  id: 'post-mapping-only',
  severity: 'error',
  summary: 'An operation must be mapped with `@PostMapping`.',
  *check(project) {
    for (const { method, tool } of operationsOf(project)) {
      const mapping = mappingOf(method);
      if (!mapping || mapping.name === 'PostMapping') continue;
      yield {
        at: mapping.location,
        message: `Operations are called by POST, and the push accepts only @PostMapping, not @${mapping.name}.`,
        fix: fixOf(mapping, tool.declaration.file),
      };
    }
  },
};

function fixOf(mapping: Annotation, file: JavaFile): QuickFix {
  const kept = mapping.arguments
    .filter(({ name }) => name !== 'method')
    .map(({ name, value, isPositional }) =>
      isPositional ? value.text : `${name} = ${value.text}`,
    );
  const text = kept.length > 0 ? `@PostMapping(${kept.join(', ')})` : '@PostMapping';
  return {
    title: 'Use @PostMapping',
    edits: [...importEdits(`${SPRING_WEB}.PostMapping`, file), { ...mapping.location, text }],
  };
}
