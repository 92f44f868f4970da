import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { functionsOf } from '../../app/contract/functions.ts';
import { callLive } from '../../app/host/live-call.ts';
import { parseJson } from '../../app/json/parse.ts';
import { stringifyJson } from '../../app/json/value.ts';
import { call, scenario } from '../support/shop.ts';
import { startApplication } from './application.ts';
import { argumentsFor } from './generate.ts';
import { meaningOf } from './meaning.ts';
import { echoOnJackson2 } from './on-jackson2.ts';

const SEED = Number(process.env.SEED ?? 20_261_119);
const SAMPLES = 400;

const applications = [
  { jackson: 3, ...(await startApplication('test/spring/echo', 'echo')) },
  { jackson: 2, ...(await startApplication(echoOnJackson2(), 'echo-jackson2')) },
];
const operations = applications.flatMap((application) =>
  Array.from(functionsOf(application.contract).values(), ({ operation }) => ({
    ...application,
    ...operation,
  })),
);

/** What Java's own initialisers give a property that was left out. */
const DEFAULTS: Record<string, object> = {
  renamed: { retries: 3 },
  lombok: { notes: [] },
};

test.each(operations)(
  'what the engine accepts for $name binds in Jackson $jackson to the same values, and passes the reply check',
  async ({ contract, host, name, functionName, input }) => {
    const { types } = contract;
    const samples = await fc.sample(argumentsFor(input, types), { seed: SEED, numRuns: SAMPLES });
    let accepted = 0;
    for (const sent of samples.map(stringifyJson)) {
      const { trace, exchange } = await callLive({
        contract,
        conversation: scenario(call(functionName, sent)),
        event: 0,
        grounding: 'report',
        host,
        secrets: new Map(),
        confirm: async () => false,
      });
      if (!exchange) continue;
      accepted++;
      const story = `sent ${sent}\nbody ${exchange.body}\nJackson ${exchange.result.text}\n`;
      expect.soft(trace.reply, story).toBe('ok');
      if (exchange.failure) continue;
      const body = { ...DEFAULTS[name], ...(parseJson(exchange.body) as object) };
      expect
        .soft(meaningOf(parseJson(exchange.result.text), input, types), story)
        .toEqual(meaningOf(body, input, types));
    }
    expect(accepted).toBeGreaterThan(SAMPLES / 10);
  },
);
