import type { ScopedAnnotation } from '../names/annotation-values.ts';
import type { JavaType } from '../types/java-type.ts';
import type { Rule } from './rule.ts';
import { isModelInput, propertiesIn } from './support/properties.ts';
import { operationsOf } from './support/search.ts';

const BOUNDS =
  /^((Decimal)?(Min|Max)|(Positive|Negative)(OrZero)?|Range|Size|Length|Digits|Pattern)$/;

export const unenforcedConstraint: Rule = {
  id: 'unenforced-constraint',
  severity: 'warning',
  summary: 'An input should not rely on a bound that the engine lets through.',
  *check(project) {
    const { contract, notes } = project;
    const inputs = [
      ...operationsOf(project).map(({ operation }) => operation.input),
      ...contract.objects.filter(({ kind }) => kind !== 'FACTS').map(({ type }) => type),
    ];
    for (const property of propertiesIn(inputs, contract.types).filter(isModelInput)) {
      const member = notes.origins.get(property);
      if (!member) continue;
      const bounds = [...member.annotations, ...annotationsInside(member.type)].filter(({ name }) =>
        BOUNDS.test(name),
      );
      if (!bounds[0] || property.hostChecks) continue;
      yield {
        at: bounds[0].location,
        message: `The engine does not enforce ${bounds.map(({ name }) => `@${name}`).join(' or ')} on ${property.name}. State the limit in the field's comment, and check it on the server or with @Confiqure.ValidatedBy.`,
      };
    }
  },
};

/** Those on type arguments, as in `List<@Size(max = 10) String>`. */
function annotationsInside(type: JavaType): ScopedAnnotation[] {
  return type.arguments.flatMap((inner) => [...inner.annotations, ...annotationsInside(inner)]);
}
