import { z } from 'zod';
import { ARGUMENT_LIMITS, tryParseJson } from '../../json/parse.ts';
import { isJsonObject, stringifyJson } from '../../json/value.ts';
import { readTextFile } from '../../project/text-file.ts';
import { MOCKS_FILE, readMocks } from '../../simulation/answers/mocks.ts';
import { choiceFor, sourcesFor } from '../../simulation/answers/plan.ts';
import { sampleReply } from '../../simulation/answers/sample.ts';
import { chatFunctionsOf } from '../../simulation/frames.ts';
import { offersOf } from '../../simulation/offers.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { Timeline } from '../../simulation/timeline.ts';
import { readSummary } from '../../store/summaries.ts';
import { UserError } from '../../user-error.ts';
import { defineCall } from '../call.ts';
import { projectService } from '../project/service.ts';
import type { Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import { saveMock, saveTest } from '../simulation/files.ts';
import { modelService } from '../simulation/models.ts';
import { simulationService } from '../simulation/service.ts';
import {
  answerChoice,
  changeSettings,
  modelSettings,
  readSettings,
  seed,
} from '../simulation/settings.ts';

const text = z.string();
const words = text.refine((value) => value.trim() !== '', 'Write something first.');
const unlessBlank = text.optional().transform((value) => value?.trim() || undefined);
const player = z.enum(['hand', 'model']);
const inSimulation = z.object({ id: z.int() });
const atEvent = inSimulation.extend({ event: z.int().min(0) });
const aCall = inSimulation.extend({ function: text, arguments: text });

const jsonObject = text.transform((given, context) => {
  const value = tryParseJson(given, ARGUMENT_LIMITS);
  if (isJsonObject(value)) return stringifyJson(value);
  context.addIssue('The values must be a JSON object.');
  return z.NEVER;
});

/** What is typed as a result is JSON if it reads as JSON, and else a plain body. */
const result = z.object({ text, isError: z.boolean().default(false) }).transform((typed) => {
  const value = typed.isError ? undefined : tryParseJson(typed.text);
  if (value !== undefined) return { kind: 'json' as const, text: stringifyJson(value) };
  return { kind: typed.isError ? ('error' as const) : ('text' as const), text: typed.text };
});

/** What is added to a deleted session would be purged with it. */
async function ready({ id }: { id: number }, services: Services): Promise<Simulation> {
  const opened = await services.use(simulationService).find(id);
  const { deletedAt } = await services.use(storeService).read((store) => readSummary(store, id));
  if (deletedAt !== null)
    throw new UserError('This simulation was deleted. Restore it in Sessions, or start a new one.');
  return await opened.prepare();
}

async function timelineOf({ id }: { id: number }, services: Services): Promise<Timeline> {
  const opened = await services.use(simulationService).find(id);
  await opened.follow();
  return opened.simulation.timeline;
}

/** An action answers once its own event is stored. `simulation.changed` tells of what follows. */
export const simulationCalls = {
  'simulation.start': defineCall(
    z.object({
      player: player.default('hand'),
      context: z
        .object({
          toolClass: unlessBlank,
          endUser: unlessBlank,
          client: z.enum(['web', 'mobile']).optional(),
          intent: unlessBlank,
          pageSummary: unlessBlank,
        })
        .prefault({}),
    }),
    async (input, services) =>
      (await services.use(simulationService).start(input.context, input.player)).id,
  ),

  'simulation.fork': defineCall(
    atEvent.extend({
      text: text.optional(),
      values: jsonObject.optional(),
      result: result.optional(),
    }),
    async ({ id, event, values, ...change }, services) => {
      const changed = { ...change, text: values ?? change.text };
      return (await services.use(simulationService).fork(id, event, changed)).id;
    },
  ),

  'simulation.get': defineCall(inSimulation, async (input, services) => {
    const timeline = await timelineOf(input, services);
    const opened = await services.use(simulationService).find(input.id);
    const { conversation, trace } = timeline;
    return {
      ...opened.simulation.progress,
      id: input.id,
      title: await services.use(storeService).read((store) => readSummary(store, input.id).title),
      player: opened.player,
      conversation,
      trace,
      offers: offersOf(timeline),
    };
  }),

  /** What a new simulation can open with, and the objects whose records can be set. */
  'simulation.project': defineCall(z.object({}), async (_input, services) => {
    const { toolClasses, objects, types } = await services.use(projectService).savedContract();
    const classes = toolClasses.filter(({ source }) => source === 'java');
    return { toolClasses: classes.map(({ name }) => name), objects, types };
  }),

  'simulation.functions': defineCall(inSimulation, async (input, services) => {
    const targets = chatFunctionsOf(await timelineOf(input, services));
    const choices = (await services.use(simulationService).find(input.id)).choices();
    return targets.map((target) => ({
      name: target.operation.functionName,
      sources: sourcesFor(target),
      choice: choiceFor(target, choices.get(target.operation.functionName)),
    }));
  }),

  'simulation.function': defineCall(
    inSimulation.extend({ name: text }),
    async (input, services) => {
      const { target } = (await timelineOf(input, services)).lookup.find(input.name);
      return target && { operation: target.operation, types: target.types };
    },
  ),

  /** The verdict that a call would get next. Nothing is stored or sent. */
  'simulation.preview': defineCall(aCall, async (input, services) => {
    const call = { kind: 'call' as const, function: input.function, arguments: input.arguments };
    return (await timelineOf(input, services)).preview(call);
  }),

  'simulation.say': defineCall(
    inSimulation.extend({ role: z.enum(['user', 'assistant']).default('user'), text: words }),
    async (input, services) => {
      const simulation = await ready(input, services);
      if (input.role === 'user') simulation.say(input.text);
      else simulation.add({ kind: 'assistant', text: input.text });
    },
  ),

  'simulation.call': defineCall(aCall, async (input, services) =>
    (await ready(input, services)).call({ name: input.function, arguments: input.arguments }),
  ),

  'simulation.setRecord': defineCall(
    inSimulation.extend({ object: text, values: jsonObject }),
    async ({ id, object, values }, services) =>
      (await ready({ id }, services)).add({ kind: 'record', object, values }),
  ),

  'simulation.answerCard': defineCall(
    atEvent.extend({ answer: z.enum(['accept', 'decline']) }),
    async (input, services) => (await ready(input, services)).answerCard(input.event, input.answer),
  ),

  'simulation.giveResult': defineCall(atEvent.extend({ result }), async (input, services) =>
    (await ready(input, services)).giveResult(input.event, input.result),
  ),

  /** A start for a typed result. */
  'simulation.sample': defineCall(atEvent, async (input, services) => {
    const { target, trace } = (await timelineOf(input, services)).call(input.event);
    const settings = readSettings(services.options.dataFolder);
    return target && sampleReply(target, trace.request?.body ?? '{}', settings.seed)?.text;
  }),

  /** Gives the reference that stands for the value, which stays in memory. */
  'simulation.addSecret': defineCall(
    inSimulation.extend({ name: text, value: words }),
    async (input, services) => {
      const reference = (await timelineOf(input, services)).addSecret(input.name, input.value);
      services.emit('simulation.changed', { id: input.id });
      return reference;
    },
  ),

  'simulation.resume': defineCall(inSimulation, async (input, services) =>
    (await ready(input, services)).resume(),
  ),

  'simulation.stop': defineCall(inSimulation, async ({ id }, services) =>
    (await services.use(simulationService).find(id)).simulation.stop(),
  ),

  'simulation.setPlayer': defineCall(inSimulation.extend({ player }), async (input, services) => {
    const opened = await services.use(simulationService).find(input.id);
    if (input.player === 'model') await services.use(modelService).connect();
    opened.player = input.player;
    await opened.prepare();
    services.emit('simulation.changed', { id: input.id });
  }),

  'simulation.liveTarget': defineCall(inSimulation, async ({ id }, services) => {
    const { url, endUser } = await (await services.use(simulationService).find(id)).host();
    return { url, endUser };
  }),

  /** The live host needs `agreed`: the live target that the user was shown. */
  'simulation.choose': defineCall(
    inSimulation.extend({
      function: text,
      choice: answerChoice,
      agreed: z.object({ url: text, endUser: text }).optional(),
    }),
    async (input, services) =>
      (await services.use(simulationService).find(input.id)).choose(
        input.function,
        input.choice,
        input.agreed,
      ),
  ),

  'simulation.settings': defineCall(z.object({}), (_input, services) => ({
    ...services.use(modelService).describe(),
    seed: readSettings(services.options.dataFolder).seed,
  })),

  /** The key is kept in memory, and only for the address that it came with. */
  'simulation.setModel': defineCall(
    modelSettings.extend({ key: unlessBlank }),
    ({ key, ...settings }, services) => services.use(modelService).configure(settings, key),
  ),

  'simulation.setSeed': defineCall(z.object({ seed }), (input, services) => {
    changeSettings(services.options.dataFolder, input);
    services.emit('simulation.configured', {});
  }),

  'simulation.mocks': defineCall(z.object({}), async (_input, services) => {
    const { folder } = await services.use(projectService).require();
    return { file: MOCKS_FILE, mocks: await readMocks(readTextFile(folder, MOCKS_FILE).text) };
  }),

  /** It answers the calls that have all of `arguments`. */
  'simulation.saveMock': defineCall(
    z.object({ function: text, arguments: jsonObject, result }),
    async (input, services) => {
      await saveMock(await services.use(projectService).require(), { kind: 'call', ...input });
      services.emit('simulation.configured', {});
    },
  ),

  /** Any stored session, as a new file of the project. */
  'simulation.saveTest': defineCall(
    inSimulation.extend({ path: text.trim() }),
    async (input, services) =>
      saveTest(
        await services.use(projectService).require(),
        await services.use(simulationService).stored(input.id),
        input.path,
      ),
  ),
};

export interface SimulationEvents {
  'simulation.changed': { id: number };
  /** The words of the reply that is being streamed; empty when it has ended. */
  'simulation.streamed': { id: number; text: string };
  /** The model, the mocks, or what answers a call. */
  'simulation.configured': Record<string, never>;
}
