import { DEFAULT_POLICIES, GROUNDING_POLICIES } from '../../contract/contract.ts';
import type { Contract, Operation, Route } from '../../contract/contract.ts';
import { toolGatesOf } from '../../contract/functions.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import { modelInputOf } from '../../schema/to-schema.ts';
import { impactOfShift } from './change.ts';
import type { Change, Difference } from './change.ts';
import { policyAt } from './grounding.ts';
import { compareChecks, gateName } from './guards.ts';
import { compareTypes } from './types.ts';

export interface Declared extends ModelFunction {
  contract: Contract;
}

export function compareOperations(before: Declared, after: Declared): Change[] {
  const [old, next] = [before.operation, after.operation];
  const { functionName: subject, location } = next;
  const differences = [
    ...compareRoutes(old.route, next.route),
    ...compareConfirmations(old, next),
    ...compareChecks(gatesOf(before), gatesOf(after)),
    ...comparePageOpening(old, next),
    ...comparePolicies(before, after),
    ...compareReplyPresence(old, next),
    ...(old.description === next.description
      ? []
      : [{ shift: 'same', message: 'The description changed.' } as const]),
  ];
  const scope = {
    subject,
    location,
    comparesNull: before.toolClass.source !== 'java' && after.toolClass.source !== 'java',
  };
  return [
    ...differences.map(({ shift, message }): Change => ({
      impact: impactOfShift(shift, 'input'),
      kind: 'changed',
      subject,
      message,
      location,
    })),
    ...compareTypes(
      { type: modelInputOf(old, before.types), types: before.types },
      { type: modelInputOf(next, after.types), types: after.types },
      {
        ...scope,
        side: 'input',
        policyAt: (path) => policyAt(after, path),
      },
    ),
    ...(old.output && next.output
      ? compareTypes(
          { type: old.output, types: before.types },
          { type: next.output, types: after.types },
          { ...scope, side: 'reply' },
        )
      : []),
  ];
}

function compareRoutes(before: Route, after: Route): Difference[] {
  const [old, next] = [wordsFor(before), wordsFor(after)];
  return old === next
    ? []
    : [{ shift: 'different', message: `The route changed from ${old} to ${next}.` }];
}

function wordsFor(route: Route): string {
  if (route.kind === 'function') return 'none';
  if (route.kind === 'browser') return `the page's handler ${route.handler}`;
  return `POST ${route.path}${route.kind === 'async' ? ' (async)' : ''}`;
}

function compareConfirmations(
  { confirm: before }: Operation,
  { confirm: after }: Operation,
): Difference[] {
  if (before && after)
    return before.text === after.text
      ? []
      : [{ shift: 'same', message: "The confirmation card's text changed." }];
  if (after) return [{ shift: 'narrower', message: "Now waits for the user's yes." }];
  return before ? [{ shift: 'different', message: "Now runs without the user's yes." }] : [];
}

function gatesOf(declared: Declared): string[] {
  return toolGatesOf(declared.contract, declared).map(
    ({ object, gate }) => `${gateName(gate)} on ${object.address}`,
  );
}

function comparePageOpening(
  { opensPage: before }: Operation,
  { opensPage: after }: Operation,
): Difference[] {
  if (Boolean(before) === Boolean(after)) return [];
  return [
    after
      ? { shift: 'narrower', message: 'Now opens a page, so it is not offered on mobile.' }
      : { shift: 'wider', message: 'Now offered on mobile too.' },
  ];
}

function comparePolicies(before: Declared, after: Declared): Difference[] {
  const paths = Object.keys({
    ...before.operation.propertyPolicies,
    ...after.operation.propertyPolicies,
  });
  return paths.flatMap((path): Difference[] => {
    const [old, next] = [before, after].map(
      ({ operation, toolClass }) =>
        operation.propertyPolicies?.[path] ?? DEFAULT_POLICIES[toolClass.source],
    );
    if (!old || !next || old === next) return [];
    const shift =
      GROUNDING_POLICIES.indexOf(next) < GROUNDING_POLICIES.indexOf(old) ? 'narrower' : 'wider';
    return [
      {
        shift,
        message: `The grounding policy of ${path || 'the input'} changed from ${old} to ${next}.`,
      },
    ];
  });
}

function compareReplyPresence(
  { output: before }: Operation,
  { output: after }: Operation,
): Difference[] {
  if (before && !after)
    return [{ shift: 'different', message: `No longer replies with ${before.label}.` }];
  return after && !before ? [{ shift: 'same', message: `Now replies with ${after.label}.` }] : [];
}
