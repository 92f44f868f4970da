import type { Expression } from '../syntax/model.ts';
import { annotationOf, argumentOf, simpleNameOf } from '../syntax/queries.ts';
import type { JavaTool } from '../tools/tool-class.ts';
import { CHECK_METHODS } from '../types/guards.ts';
import type { Rule } from './rule.ts';
import { placeOf, usesOf } from './support/search.ts';

export const checkClass: Rule = {
  id: 'check-class',
  severity: 'error',
  summary:
    '`ValidatedBy` and `VerifiedBy` must name one tool class with a server operation `validate` or `verify`.',
  *check(project) {
    for (const [name, methodName] of CHECK_METHODS) {
      for (const { annotation } of usesOf(project, name)) {
        const message = faultOf(argumentOf(annotation), methodName, project.tools);
        if (message) yield { at: annotation.location, message };
      }
    }
  },
};

function faultOf(
  value: Expression | undefined,
  methodName: string,
  tools: JavaTool[],
): string | undefined {
  if (value?.kind !== 'class')
    return 'Name the check with a class literal, such as SkuCheck.class.';
  const name = simpleNameOf(value.type.name);
  const [tool, other] = tools.filter(
    ({ declaration }) => declaration.name === name && !declaration.outer,
  );
  if (!tool)
    return `${name} is not a top-level class with @Confiqure.Tool, so the engine cannot call it.`;
  if (other)
    return `Several tool classes are called ${name} (${placeOf(tool.declaration.location)}, ${placeOf(other.declaration.location)}), and the engine goes by the simple name.`;
  if (tool.toolClass.name !== name)
    return `The engine finds a check by its class name, but the tool name of ${name} is "${tool.toolClass.name}".`;
  const method = tool.operations.find((each) => each.method.name === methodName)?.method;
  if (!method) return `${name} has no public method ${methodName}.`;
  const mode = annotationOf(method, 'Confiqure.Browser', 'Confiqure.Async');
  return (
    mode &&
    `${name}.${methodName} must answer at once from the server, so it cannot be @${mode.name}.`
  );
}
