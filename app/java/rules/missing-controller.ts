import type { Method } from '../syntax/model.ts';
import { annotationOf, simpleNameOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { springAnnotationFix } from './support/fixes.ts';

export const missingController: Rule = {
  id: 'missing-controller',
  severity: 'warning',
  summary: 'A tool class with server operations should be a `@RestController`.',
  *check({ tools, resolver }) {
    for (const { declaration, operations } of tools) {
      const served = operations.filter(({ operation }) => 'path' in operation.route);
      const composed = declaration.annotations.flatMap(
        ({ writtenName }) => resolver.findType(writtenName, declaration) ?? [],
      );
      const annotated = {
        annotations: [...resolver.lineageOf(declaration), ...composed].flatMap(
          ({ annotations }) => annotations,
        ),
      };
      if (served.length === 0 || annotationOf(annotated, 'RestController')) continue;
      const isController = annotationOf(annotated, 'Controller') !== undefined;
      if (
        isController &&
        (annotationOf(annotated, 'ResponseBody') ||
          served.every(({ method }) => writesBody(method)))
      )
        continue;
      yield {
        at: declaration.location,
        message: `Without @RestController, Spring does not answer calls to ${declaration.name} with JSON.`,
        fix: isController
          ? undefined
          : springAnnotationFix(declaration, 'RestController', declaration.file),
      };
    }
  },
};

function writesBody(method: Method): boolean {
  return (
    annotationOf(method, 'ResponseBody') !== undefined ||
    simpleNameOf(method.returnType.name) === 'ResponseEntity'
  );
}
