import { functionsOf } from '../contract/functions.ts';
import type { CallEvent } from '../conversation/conversation.ts';
import { adviseOnArguments, adviseOnPrompts, adviseOnSdk } from '../profile/advice.ts';
import type { ProfileTrace } from '../profile/profile-trace.ts';
import { foretell } from '../profile/sdk.ts';
import type { SdkOutcome } from '../profile/sdk.ts';
import { findTool, OUTLOOK_TOOL } from '../profile/table.ts';
import { TOOL_PREFIX } from '../profile/tool.ts';
import type { FunctionLookup, Lookup } from './lookup.ts';
import type { Finding } from './trace.ts';

export interface ProfileCall {
  trace: ProfileTrace;
  advice: Finding[];
  /** Worth saying only of a call that has no error. */
  sdkAdvice: Finding[];
}

const NOT_ENABLED: SdkOutcome = {
  kind: 'throws',
  code: 'ACCESS_DENIED',
  reason: 'The tool is not enabled.',
};

/** Undefined unless the call is of one of Configure's tools. */
export function readProfileCall(
  event: CallEvent,
  index: number,
  { target }: Lookup,
  { contracts, events }: FunctionLookup,
): ProfileCall | undefined {
  if (!event.function.startsWith(TOOL_PREFIX)) return undefined;
  const hasOutlook = contracts.some((contract) => functionsOf(contract).has(OUTLOOK_TOOL));
  const tool = findTool(event.function, hasOutlook);
  if (!tool) return undefined;
  const sdk = target ? foretell(tool, event.arguments) : NOT_ENABLED;
  return {
    trace: { metering: tool.metering, sdk },
    advice: [
      ...(target ? adviseOnArguments(tool, event.arguments) : []),
      ...adviseOnPrompts(events, index),
    ],
    sdkAdvice: adviseOnSdk(sdk),
  };
}
