import { evaluate } from '../names/annotation-values.ts';
import { elementsOf } from '../syntax/queries.ts';
import { joinPaths, mappingOf, pathArgumentOf } from '../tools/mappings.ts';
import type { Rule } from './rule.ts';
import { springAnnotationFix, stringLiteral } from './support/fixes.ts';

export const inheritedPath: Rule = {
  id: 'inherited-path',
  severity: 'warning',
  summary: 'A tool class should declare its `@RequestMapping` itself.',
  *check({ tools, resolver }) {
    for (const { declaration, operations } of tools) {
      const owner = resolver.lineageOf(declaration).find((type) => mappingOf(type));
      if (!owner || owner === declaration) continue;
      const [first] = elementsOf(pathArgumentOf(mappingOf(owner)));
      if (!first || !operations.some(({ operation }) => 'path' in operation.route)) continue;
      const written = evaluate(first, owner, resolver)?.value.toString();
      const path = written === undefined ? undefined : joinPaths(written, '');
      if (path === '/') continue;
      yield {
        at: declaration.location,
        message: `Spring serves ${declaration.name} under ${path ?? first.text}, which it inherits from ${owner.name}. The push reads only this class, so each call would miss its route. Repeat the @RequestMapping here.`,
        fix: path
          ? springAnnotationFix(
              declaration,
              `RequestMapping(${stringLiteral(path)})`,
              declaration.file,
            )
          : undefined,
      };
    }
  },
};
