import { mappingOf } from '../tools/mappings.ts';
import { bodyParametersOf } from '../tools/parameters.ts';
import type { Rule } from './rule.ts';
import { springAnnotationFix } from './support/fixes.ts';
import { operationsOf } from './support/search.ts';

export const missingMapping: Rule = {
  id: 'missing-mapping',
  severity: 'error',
  summary: 'Every public method of a tool class needs `@PostMapping` or `@Confiqure.Browser`.',
  *check(project) {
    for (const { method, operation, tool } of operationsOf(project)) {
      if (mappingOf(method) || operation.route.kind === 'browser') continue;
      const mapped = project.resolver
        .lineageOf(tool.declaration)
        .slice(1)
        .find(({ methods }) =>
          methods.some((each) => each.name === method.name && mappingOf(each)),
        );
      if (mapped) {
        yield {
          at: method.location,
          message: `${method.name} is mapped in ${mapped.name}, but the push reads only this class. Repeat its @PostMapping and @RequestBody here.`,
        };
        continue;
      }
      const path = method.name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-').toLowerCase();
      const takesBody = bodyParametersOf(method).length > 0;
      yield {
        at: method.location,
        message: `${method.name} is public, so it is an operation, but it has no route. Add @PostMapping or @Confiqure.Browser, or move it out of the public methods.`,
        fix: takesBody
          ? springAnnotationFix(method, `PostMapping("/${path}")`, tool.declaration.file)
          : undefined,
      };
    }
  },
};
