import type { Gate, HostCheck, Property } from '../../contract/data-type.ts';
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
  if (before.consent?.id !== after.consent?.id || before.consent?.text !== after.consent?.text) {
    differences.push({
      shift: 'different',
      message: after.consent ? 'Needs a new consent.' : 'No longer needs consent.',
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

function checksOf({ validators = [], hostChecks, gates = [], identity }: Property): string[] {
  return [
    ...validators.map(({ kind }) => `the ${kind} validator`),
    ...hostCheckNames(hostChecks),
    ...gates.map(gateName),
    ...(identity ? ['the rule that an identity is unique'] : []),
  ];
}
