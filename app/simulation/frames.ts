import { callableFunctionsOf } from '../contract/built-in-functions.ts';
import type { Contract } from '../contract/contract.ts';
import type { HostCheck } from '../contract/data-type.ts';
import type { ModelFunction } from '../contract/functions.ts';
import type { Timeline } from './timeline.ts';

/** What a chat can call on this client. The host's checks are the engine's to call, not the chat's. */
export function chatFunctionsOf({ contract, lookup }: Timeline): ModelFunction[] {
  const checks = hostChecksOf(contract);
  const isCheck = ({ toolClass, operation }: ModelFunction): boolean =>
    checks.some(
      ({ className, method }) => className === toolClass.className && method === operation.name,
    );
  const names = new Set(lookup.contracts.flatMap((one) => [...callableFunctionsOf(one).keys()]));
  return [...names].flatMap((name) => {
    const { target, finding } = lookup.find(name);
    return target && !finding && !isCheck(target) ? [target] : [];
  });
}

/** Only Java classes and objects have frames; every other function is always on offer. */
export function frameOf({ toolClass, builtIn }: ModelFunction): string | undefined {
  return toolClass.source === 'java' && builtIn?.kind !== 'open' ? toolClass.name : undefined;
}

function hostChecksOf({ types }: Contract): HostCheck[] {
  return Object.values(types)
    .flatMap((type) => (type.kind === 'object' ? [type, ...type.properties] : []))
    .flatMap(({ hostChecks = [] }) => hostChecks);
}
