import type { CallTrace } from '../../../app/engine/trace.ts';
import type { Usage } from '../../../app/simulation/model/model.ts';
import { tallyRuns } from '../../../app/simulation/tally.ts';
import type { FunctionTally } from '../../../app/simulation/tally.ts';
import { REPORTERS } from '../report/formats.ts';
import type { Reporter } from '../report/reporter.ts';
import { counted, paint, printable } from '../terminal.ts';
import type { SimulateOptions } from './options.ts';

/** A replay's report, with how each function fared over all the runs. `usage` is read at the end. */
export function simulationReporter(options: SimulateOptions, usage: Usage): Reporter {
  const reporter = REPORTERS[options.format](options);
  const runs: CallTrace[][] = [];
  return {
    ...reporter,
    conversation(judged) {
      runs.push(judged.calls);
      return reporter.conversation(judged);
    },
    finish(summary) {
      const functions = tallyRuns(runs);
      if (options.format !== 'text') return reporter.finish(summary, { functions, usage });
      const lines = functions.flatMap((tally) => tallyLines(tally, runs.length));
      return [...lines, describeUsage(usage), reporter.finish(summary)].join('\n');
    },
  };
}

function tallyLines(tally: FunctionTally, runCount: number): string[] {
  const { calls, accepted, unconfirmed, runs, refusals } = tally;
  const share = Math.round((100 * accepted) / calls);
  return [
    `${paint('bold', printable(tally.function))}  ${accepted} of ${calls} accepted (${share}%), called in ${runs} of ${counted(runCount, 'run')}`,
    ...refusals.map(({ count, code, path, hint, message }) =>
      printable(
        `  ${count}× ${code}${path && ` at ${path}`}${hint ? ` [${hint}]` : ''}: ${message}`,
      ),
    ),
    ...(unconfirmed > 0 ? [`  ${unconfirmed}× held back by its card`] : []),
  ];
}

function describeUsage({ requests, inputTokens, outputTokens, elapsedMs }: Usage): string {
  return `${counted(requests, 'model request')}: ${inputTokens} tokens in, ${outputTokens} out, ${(elapsedMs / 1000).toFixed(1)} s`;
}
