import { planPush, pushedInputOf } from '../push/plan.ts';
import { referencesIn } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';

export const nestedDto: Rule = {
  id: 'nested-dto',
  severity: 'warning',
  summary:
    'A request or reply type should not be nested in a tool class that has other dependencies.',
  *check(project) {
    const { resolver } = project;
    for (const { declaration, operations } of planPush(project).tools) {
      const services = declaration.fields
        .flatMap(({ type }) => referencesIn(type))
        .flatMap(({ name }) => resolver.findType(name, declaration) ?? [])
        .filter(({ file }) => file !== declaration.file);
      const nested = operations
        .flatMap(({ method }) => [
          pushedInputOf(method)?.type ?? method.returnType,
          method.returnType,
        ])
        .flatMap(referencesIn)
        .map(({ name }) => resolver.findType(name, declaration))
        .find((type) => type?.outer && type.file === declaration.file);
      if (!nested || services.length === 0) continue;
      yield {
        at: nested.location,
        message: `Because ${nested.name} is nested, the vendor's push follows the fields of ${declaration.name} instead, and uploads ${[...new Set(services.map(({ name }) => name))].join(', ')} with all that they use. Move the request and reply types to files of their own.`,
      };
    }
  },
};
