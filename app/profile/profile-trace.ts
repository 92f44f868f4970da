import type { SdkOutcome } from './sdk.ts';
import type { Metering } from './tool.ts';

/** What a call of one of Configure's tools would meet outside this console. */
export interface ProfileTrace {
  metering: Metering;
  sdk: SdkOutcome;
}

const CLASSES: Metering[] = ['read', 'write', 'tool search', 'unknown'];

/** The classes that occur, each with its number of calls. One that the SDK throws on never reaches the meter. */
export function meteringTotals(calls: { profile?: ProfileTrace }[]): [Metering, number][] {
  const sent = calls.filter(({ profile }) => profile?.sdk.kind === 'sends');
  return CLASSES.flatMap((metering): [Metering, number][] => {
    const count = sent.filter(({ profile }) => profile?.metering === metering).length;
    return count > 0 ? [[metering, count]] : [];
  });
}
