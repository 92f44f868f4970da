import { realpathSync } from 'node:fs';
import type { Contract, GroundingPolicy } from '../../app/contract/contract.ts';
import type { SessionTarget } from '../../app/store/save.ts';
import type { ContractOptions } from './contract-options.ts';

/** A session follows its project's edits only when the project alone made its contract. */
export function sessionTarget(
  contract: Contract,
  folder: string | undefined,
  { tools, profileTools, grounding }: ContractOptions & { grounding?: GroundingPolicy },
): SessionTarget {
  const followsProject = folder !== undefined && !tools && profileTools === undefined;
  return { project: followsProject ? realpathSync(folder) : undefined, contract, grounding };
}
