import { onTestFinished, vi } from 'vitest';
import type { CallEvent, OpeningContext } from '../../../app/conversation/conversation.ts';
import { ScratchSandbox } from '../../../app/profile/sandbox/scratch.ts';
import { loadProject } from '../../../app/project/load.ts';
import { sourceReader } from '../../../app/project/source-reader.ts';
import type { AnswerSetup } from '../../../app/simulation/answers/answers.ts';
import type { AnswerChoice } from '../../../app/simulation/answers/plan.ts';
import { connectModel } from '../../../app/simulation/model/connect.ts';
import type { Provider } from '../../../app/simulation/model/providers.ts';
import { Simulation } from '../../../app/simulation/simulation.ts';
import { Timeline } from '../../../app/simulation/timeline.ts';
import { tempFolder } from '../../support/folders.ts';
import { startModel } from '../../support/model.ts';
import type { Script } from '../../support/model.ts';
import { call, SHOP } from '../../support/shop.ts';

export const shop = await loadProject({ folder: SHOP });
export const KEY = 'sk-test-0123456789abcdef';

export const GUJI = { sku: 'ETH-GUJI-250', name: 'Guji', grams: 250, price: 9, bagsInStock: 3 };
export const mock = (name: string, values: object, result: unknown) =>
  call(name, values, { result: { kind: 'json', text: JSON.stringify(result) } });

interface Setup extends Pick<AnswerSetup, 'host'> {
  contract?: typeof shop.contract;
  context?: OpeningContext;
  choices?: Record<string, Partial<AnswerChoice>>;
  mocks?: CallEvent[];
}

export function byHand({
  contract = shop.contract,
  context = {},
  choices = {},
  mocks,
  ...rest
}: Setup = {}) {
  const timeline = new Timeline(contract, { id: 'test', kind: 'scenario', context, events: [] });
  const chosen = Object.entries(choices).map(([name, choice]): [string, AnswerChoice] => [
    name,
    { source: 'mock', fault: 'none', delaySeconds: 0, ...choice },
  ]);
  const all = mocks ?? [mock('CatalogTool__search', { name: 'guji' }, [GUJI])];
  const streamed: string[] = [];
  const sandbox = new ScratchSandbox(tempFolder());
  onTestFinished(() => sandbox.discard());
  const simulation = new Simulation(
    timeline,
    { answers: { choices: new Map(chosen), seed: 1, mocks: async () => all, sandbox, ...rest } },
    { onText: (text) => streamed.push(text) },
  );
  onTestFinished(() => simulation.stop());
  const played = async (action: () => void) => {
    action();
    await simulation.settled();
  };
  return {
    simulation,
    timeline,
    streamed,
    played,
    say: (text: string) => played(() => simulation.say(text)),
    call: (name: string, values: object) =>
      played(() => simulation.call({ name, arguments: JSON.stringify(values) })),
    click: (answer: 'accept' | 'decline') =>
      played(() => simulation.answerCard(simulation.progress.card!, answer)),
    verdicts: () => timeline.trace.calls.map(({ verdict }) => verdict),
  };
}

/** Every provider's address is the scripted server's. */
export async function scriptedModel(script: Script) {
  const server = await startModel(script);
  vi.stubEnv('ANTHROPIC_BASE_URL', server.url);
  vi.stubEnv('OPENAI_BASE_URL', `${server.url}/v1`);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await server.close();
  });
  return server;
}

export async function withModel(
  script: Script,
  {
    provider = 'compatible',
    maxSteps = 12,
    ...setup
  }: Setup & { provider?: Provider; maxSteps?: number } = {},
) {
  const server = await scriptedModel(script);
  const model = await connectModel({ provider, model: 'tiny', baseUrl: `${server.url}/v1` }, KEY);
  const hand = byHand({ context: { toolClass: 'CatalogTool' }, ...setup });
  hand.simulation.surroundings.player = { model, maxSteps, readSource: sourceReader(shop.sources) };
  return { ...hand, server };
}
