import type { QuickFix } from '../../contract/diagnostic.ts';
import { importedName } from '../names/resolver.ts';
import type { Expression, JavaFile } from '../syntax/model.ts';
import { annotationOf, argumentOf, symbolOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { importEdits } from './support/fixes.ts';
import { usesOf } from './support/search.ts';

const ENUM = 'Confiqure.OperationEffect';
const EFFECT = /^(?:ai\.confiqure\.)?Confiqure\.OperationEffect\.(?:NONE|PAGE_OPENING)$/;

export const effectValue: Rule = {
  id: 'effect-value',
  severity: 'error',
  summary: 'An operation has at most one `Effect`, whose one value is `NONE` or `PAGE_OPENING`.',
  *check(project) {
    for (const { annotation, declaration, type } of usesOf(project, 'Confiqure.Effect')) {
      const at = annotation.location;
      const value = annotation.arguments.length === 1 ? argumentOf(annotation) : undefined;
      if (annotationOf(declaration, annotation.name) !== annotation)
        yield { at, message: `${declaration.name} already has an Effect.` };
      else if (!isReadable(value, type.file)) {
        yield {
          at,
          message: `The push cannot read this effect. Write ${ENUM}.NONE or ${ENUM}.PAGE_OPENING.`,
          fix: value && fixOf(value, type.file),
        };
      }
    }
  },
};

function isReadable(value: Expression | undefined, file: JavaFile): boolean {
  if (value?.kind !== 'name') return false;
  const imported = importedName(value.name, file);
  if (imported) return EFFECT.test(imported);
  const prefixes = file.imports
    .filter(({ isWildcard }) => isWildcard)
    .map(({ name }) => `${name}.`);
  return ['', ...prefixes].some((prefix) => EFFECT.test(prefix + value.name));
}

function fixOf(value: Expression, file: JavaFile): QuickFix | undefined {
  const text = `${ENUM}.${symbolOf(value)}`;
  if (!EFFECT.test(text)) return undefined;
  return {
    title: `Write ${text}`,
    edits: [...importEdits('ai.confiqure.Confiqure', file), { ...value.location, text }],
  };
}
