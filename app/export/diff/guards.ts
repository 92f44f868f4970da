import type { Gate, HostCheck, ObjectType, Property } from '../../contract/data-type.ts';
import { missingFrom } from './change.ts';
import type { Difference } from './change.ts';

/** Checks, each in words, that can only refuse a call: a new one narrows, and a lost one widens. */
export function compareChecks(before: string[], after: string[]): Difference[] {
  return [
    ...missingFrom(before, after).map((check): Difference => ({
      shift: 'narrower',
      message: `Now checked by ${check}.`,
    })),
    ...missingFrom(after, before).map((check): Difference => ({
      shift: 'wider',
      message: `No longer checked by ${check}.`,
    })),
  ];
}

export function hostCheckNames(checks: HostCheck[] = []): string[] {
  return checks.map(({ className, method }) => `${className}.${method}`);
}

/** Spacing outside quotes is evened out, so that reformatting a predicate is no change. */
export function gateName({ requires }: Gate): string {
  const tokens = requires.match(/"[^"]*"|'[^']*'|[\p{L}\p{N}_$.-]+|[=!<>]=|&&|\|\||\S/gu) ?? [];
  return `the gate ${tokens.join(' ').replace(/(?<=[({!]) | (?=[)},])/g, '')}`;
}

/** What the engine does with a property's value, beyond its type. */
export function compareGuards(before: Property, after: Property): Difference[] {
  const differences = compareChecks(checksOf(before), checksOf(after));
  if (Boolean(before.secret) !== Boolean(after.secret)) {
    differences.push({
      shift: 'different',
      message: after.secret ? 'Now a secret.' : 'No longer a secret, so the model sees it.',
    });
  }
  for (const alias of missingFrom([after.name, ...(after.aliases ?? [])], before.aliases ?? [])) {
    differences.push({
      shift: 'narrower',
      message: `No longer accepted as ${JSON.stringify(alias)}.`,
    });
  }
  return differences;
}

/** Only the user's card sets a consent field, so it is none of the properties that the model sends. */
export function compareConsents(
  before: ObjectType,
  after: ObjectType,
): (Difference & Pick<Property, 'name' | 'location'>)[] {
  const consenting = [...before.properties, ...after.properties].filter(({ consent }) => consent);
  return [...new Set(consenting.map(({ name }) => name))].flatMap((name) => {
    const [old, next] = [before, after].map(({ properties }) =>
      properties.find((property) => property.name === name),
    );
    if (old?.consent?.id === next?.consent?.id && old?.consent?.text === next?.consent?.text)
      return [];
    const message = next?.consent ? 'Needs a new consent.' : 'No longer needs consent.';
    return [{ shift: 'different', message, name, location: next?.location }];
  });
}

function checksOf({ validators = [], hostChecks, gates = [], identity }: Property): string[] {
  return [
    ...validators.map(({ kind }) => `the ${kind} validator`),
    ...hostCheckNames(hostChecks),
    ...gates.map(gateName),
    ...(identity ? ['the rule that an identity is unique'] : []),
  ];
}
