import { argumentOf, symbolOf } from '../syntax/queries.ts';
import { CHECK_METHODS } from '../types/guards.ts';
import type { Rule } from './rule.ts';
import { CHECK_INTERFACES, hasSupertype, usesOf } from './support/search.ts';

export const checkInterface: Rule = {
  id: 'check-interface',
  severity: 'warning',
  summary: 'A check class should implement `ConfiqureValidator` or `ConfiqureVerifier`.',
  *check(project) {
    for (const [name, methodName] of CHECK_METHODS) {
      const wanted = CHECK_INTERFACES[methodName];
      for (const { annotation } of usesOf(project, name)) {
        const className = symbolOf(argumentOf(annotation));
        const tool = project.tools.find(({ declaration }) => declaration.name === className);
        if (!tool || hasSupertype(tool.declaration, wanted, project)) continue;
        yield {
          at: annotation.location,
          message: `${className} does not implement ${wanted}, which the compiler requires of a class in @${name}.`,
        };
      }
    }
  },
};
