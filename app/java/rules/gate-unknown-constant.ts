import { resolveType } from '../../contract/data-type.ts';
import type { DataType, EnumType, TypeTable } from '../../contract/data-type.ts';
import { nearestName } from '../../contract/nearest.ts';
import { compare, textOf } from '../../engine/gates/evaluate.ts';
import type { Finding, Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';
import { gateFieldsOf, placeInPredicate } from './support/gates.ts';
import type { GateField } from './support/gates.ts';

const EQUALITIES = new Set(['==', '!=', 'in']);

export const gateUnknownConstant: Rule = {
  id: 'gate-unknown-constant',
  severity: 'warning',
  summary: 'A gate should compare an enum field with its constants.',
  *check(project) {
    for (const field of gateFieldsOf(project)) {
      if (!EQUALITIES.has(field.comparison.operator)) continue;
      const enums = enumsAt(field.object.type, field.path, project.contract.types);
      if (enums.length > 0) yield* checkLiterals(field, enums);
    }
  },
};

function* checkLiterals(
  { comparison, requires, location, path, offset }: GateField,
  enums: EnumType[],
): Iterable<Finding> {
  const constants = enums.flatMap(({ values }) => values.map(String));
  const aliases = new Map(enums.flatMap((each) => each.aliases ?? []));
  for (const operand of [comparison.left, ...comparison.right]) {
    if (operand.kind !== 'literal' || operand.value === null) continue;
    const text = textOf(operand.value);
    if (constants.some((constant) => compare(constant, '==', text))) continue;
    const { textOffset } = operand;
    const place =
      textOffset === undefined
        ? undefined
        : placeInPredicate(location, requires, textOffset, text.length);
    const meant =
      textOffset === undefined ? undefined : (aliases.get(text) ?? nearestName(text, constants));
    const advice = meant ? `Did you mean ${meant}?` : `It is one of ${constants.join(', ')}.`;
    yield {
      at: place ?? placeInPredicate(location, requires, offset, path.length) ?? location,
      message: `${path} is never ${text || 'empty'}, so the gate never finds them equal. ${advice}`,
      fix: place && meant ? replacement(`Use ${meant}`, place, meant) : undefined,
    };
  }
}

/** Each subtype may declare the field in its own way. None unless it is an enum in all. */
function enumsAt(root: DataType, path: string, types: TypeTable): EnumType[] {
  const optionsOf = (type: DataType): DataType[] => {
    const resolved = resolveType(type, types);
    return resolved.kind === 'union' ? resolved.options.flatMap(optionsOf) : [resolved];
  };
  let reached = optionsOf(root);
  for (const key of path.split('.')) {
    reached = reached
      .flatMap((type) => (type.kind === 'object' ? type.properties : []))
      .filter(({ name, fieldName }) => key === name || key === fieldName)
      .flatMap(({ type }) => optionsOf(type));
  }
  return reached.every((type) => type.kind === 'enum') ? reached : [];
}
