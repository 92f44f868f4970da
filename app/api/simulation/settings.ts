import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { parseRounded } from '../../json/parse.ts';
import { explainFileErrors } from '../../project/file-error.ts';
import { ANSWER_SOURCES, FAULTS } from '../../simulation/answers/plan.ts';
import { DEFAULT_MAX_STEPS, PROVIDERS } from '../../simulation/model/providers.ts';

const STEP_RANGE = 'The steps of a turn must be a whole number from 1 to 100.';
const DELAY_RANGE = 'A delay must be from 0 to 300 seconds.';

export const modelSettings = z.object({
  provider: z.enum(PROVIDERS).default('anthropic'),
  model: z.string().trim().default(''),
  baseUrl: z.string().trim().default(''),
  maxSteps: z.int(STEP_RANGE).min(1, STEP_RANGE).max(100, STEP_RANGE).default(DEFAULT_MAX_STEPS),
});

export const answerChoice = z.object({
  source: z.enum(ANSWER_SOURCES),
  fault: z.enum(FAULTS).default('none'),
  delaySeconds: z.number(DELAY_RANGE).min(0, DELAY_RANGE).max(300, DELAY_RANGE).default(0),
});

export const seed = z.int('The seed must be a whole number.');

const simulationSettings = z.object({
  model: modelSettings.prefault({}),
  seed: seed.default(1),
  /** By project folder. */
  answers: z.record(z.string(), z.array(z.tuple([z.string(), answerChoice]))).default({}),
});
export type SimulationSettings = z.output<typeof simulationSettings>;

const FILE = 'simulation.json';

/** They are the user's own, so they lie in the data folder. A damaged file only costs the defaults. */
export function readSettings(dataFolder: string): SimulationSettings {
  const file = join(dataFolder, FILE);
  const stored = existsSync(file) ? parseRounded(readFileSync(file, 'utf8')) : {};
  return simulationSettings.safeParse(stored).data ?? simulationSettings.parse({});
}

export function changeSettings(dataFolder: string, change: Partial<SimulationSettings>): void {
  const file = join(dataFolder, FILE);
  const text = JSON.stringify({ ...readSettings(dataFolder), ...change }, null, 2);
  explainFileErrors(`The simulation's settings cannot be kept in ${file}`, () =>
    writeFileSync(file, text, { timeout: 0 }),
  );
}
