import { DEFAULT_POLICIES } from '../../contract/contract.ts';
import type { Contract, RecordObject } from '../../contract/contract.ts';
import { functionsOf, isPlatformFunction } from '../../contract/functions.ts';
import { impactOfShift } from './change.ts';
import type { Change } from './change.ts';
import { compareChecks, gateName } from './guards.ts';
import { compareOperations } from './operations.ts';
import { compareTypes } from './types.ts';

/** What changed for a model, a host and a user: functions in their declared order, then flows, then objects. */
export function diffContracts(before: Contract, after: Contract): Change[] {
  return [
    ...diffFunctions(before, after),
    ...diffFlows(before, after),
    ...diffObjects(before, after),
  ];
}

function diffFunctions(before: Contract, after: Contract): Change[] {
  const [oldFunctions, newFunctions] = [functionsOf(before), functionsOf(after)];
  return [
    ...[...oldFunctions.keys()]
      .filter((name) => !newFunctions.has(name))
      .map((name) => removal(name, 'operation')),
    ...[...newFunctions].flatMap(([name, next]) => {
      const old = oldFunctions.get(name);
      if (!old) return addition(name, 'operation', next.operation.location);
      return compareOperations({ ...old, contract: before }, { ...next, contract: after });
    }),
  ];
}

function diffFlows(before: Contract, after: Contract): Change[] {
  return after.toolClasses
    .filter((next) =>
      before.toolClasses.some(
        (old) => old.name === next.name && old.source === next.source && old.flow !== next.flow,
      ),
    )
    .map(({ name, location }) => ({
      impact: 'safe',
      kind: 'changed',
      subject: name,
      message: 'The flow changed.',
      location,
    }));
}

function diffObjects(before: Contract, after: Contract): Change[] {
  const unmatched = new Set(before.objects);
  const changes = after.objects.flatMap((next) => {
    const { name: subject, location } = next;
    const candidates = [...unmatched];
    const old =
      candidates.find(({ address }) => address === next.address) ??
      candidates.find(({ name }) => name === subject);
    if (!old) return addition(subject, 'object', location);
    unmatched.delete(old);
    return [
      ...compareObjectHeads(old, next),
      ...compareObjectRules(old, next),
      ...compareTypes(
        { type: old.type, types: before.types },
        { type: next.type, types: after.types },
        {
          subject,
          location,
          side: 'input',
          comparesNull: false,
          policyAt: () => DEFAULT_POLICIES.java,
        },
      ),
    ];
  });
  return [...Array.from(unmatched, ({ name }) => removal(name, 'object')), ...changes];
}

function compareObjectHeads(before: RecordObject, after: RecordObject): Change[] {
  return (['name', 'kind', 'address'] as const)
    .filter((key) => before[key] !== after[key])
    .map((key) => ({
      // Records are kept by address, so a class may be renamed freely.
      impact: key === 'name' ? 'safe' : 'breaking',
      kind: 'changed',
      subject: after.name,
      message: `The ${key} changed from ${before[key]} to ${after[key]}.`,
      location: after.location,
    }));
}

function compareObjectRules(before: RecordObject, after: RecordObject): Change[] {
  const differences = compareChecks(builtInGatesOf(before), builtInGatesOf(after));
  if (before.description !== after.description)
    differences.push({ shift: 'same', message: 'The description changed.' });
  return differences.map(({ shift, message }) => ({
    impact: impactOfShift(shift, 'input'),
    kind: 'changed',
    subject: after.name,
    message,
    location: after.location,
  }));
}

/** A gate on one of the platform's own functions, such as `nf_delete`, has no operation to be listed under. */
function builtInGatesOf({ toolGates }: RecordObject): string[] {
  return toolGates
    .filter(({ operation }) => isPlatformFunction(operation))
    .map((gate) => `${gateName(gate)} on ${gate.operation}`);
}

function addition(subject: string, noun: string, location: Change['location']): Change {
  return { impact: 'safe', kind: 'added', subject, message: `The ${noun} was added.`, location };
}

function removal(subject: string, noun: string): Change {
  return { impact: 'breaking', kind: 'removed', subject, message: `The ${noun} was removed.` };
}
