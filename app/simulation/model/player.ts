import type { ModelFunction } from '../../contract/functions.ts';
import type { CardAnswer } from '../../conversation/conversation.ts';
import { ARGUMENT_LIMITS, tryParseJson } from '../../json/parse.ts';
import { isJsonObject, stringifyJson } from '../../json/value.ts';
import { NESTED_INPUT_NAME, withObjectRoot } from '../../schema/object-root.ts';
import { inputSchemaOf } from '../../schema/to-schema.ts';
import { chatFunctionsOf, frameOf } from '../frames.ts';
import type { Timeline } from '../timeline.ts';
import { historyOf } from './history.ts';
import type {
  Model,
  ModelCall,
  ModelMessage,
  ModelReply,
  ModelRequest,
  OfferedFunction,
  ReplyOptions,
  Usage,
} from './model.ts';
import { systemPromptOf } from './prompt.ts';
import type { Frames, ReadSource } from './prompt.ts';

/** A real model in the chat model's seat. */
export interface Player {
  model: Model;
  /** The most requests in one turn. */
  maxSteps: number;
  readSource: ReadSource;
}

interface AskOptions extends ReplyOptions {
  /** Each request is added to it. */
  usage: Usage;
}

const READ_ANSWER = `A user was shown a confirmation card, and typed a message. Reply with one word.
YES if the message agrees to exactly what the card asks, with no change and no condition. Otherwise NO.`;

/** The model's next words and calls, with the functions of the open frames on offer. */
export async function nextStep(
  timeline: Timeline,
  player: Player,
  options: AskOptions,
): Promise<ModelReply> {
  const targets = chatFunctionsOf(timeline);
  const frames = framesOf(timeline, targets);
  const offers = targets
    .filter((target) => isOnOffer(target, frames))
    .map((target) => new Offer(target));
  const request = {
    system: systemPromptOf(timeline, frames, player.readSource),
    messages: historyOf(timeline).map((message) => onWire(message, offers)),
    functions: offers.map(({ offered }) => offered),
  };
  const reply = await ask(player.model, request, options);
  const { hideKey } = player.model;
  const calls = reply.calls.map(({ name, arguments: given }) => {
    const call = { name, arguments: hideKey(given) };
    return offers.find(({ offered }) => offered.name === name)?.fromWire(call) ?? call;
  });
  return { ...reply, text: hideKey(reply.text), calls };
}

/** One separate request, which sees the card and the message alone. Anything but a yes is a no. */
export async function readCardAnswer(
  { card, call, message }: { card: string; call: ModelCall; message: string },
  { model }: Player,
  options: AskOptions,
): Promise<CardAnswer> {
  const text = `Card: ${card}\nIt is about: ${call.name} ${call.arguments}\nMessage: ${JSON.stringify(message)}`;
  const messages: ModelMessage[] = [{ role: 'user', text }];
  const reply = await ask(model, { system: READ_ANSWER, messages, functions: [] }, options);
  return /^\W*yes\W*$/i.test(reply.text) ? 'accept' : 'decline';
}

async function ask(
  model: Model,
  request: ModelRequest,
  { usage, ...options }: AskOptions,
): Promise<ModelReply> {
  const start = performance.now();
  usage.requests++;
  try {
    const reply = await model.reply(request, options);
    usage.inputTokens += reply.inputTokens;
    usage.outputTokens += reply.outputTokens;
    return reply;
  } finally {
    usage.elapsedMs += Math.round(performance.now() - start);
  }
}

function framesOf({ trace }: Timeline, targets: ModelFunction[]): Frames {
  const all = [...new Set(targets.flatMap((target) => frameOf(target) ?? []))];
  // A project may declare a function of the opener's name, and then nothing could bring a frame in.
  if (!targets.some(({ builtIn }) => builtIn?.kind === 'open')) return { open: all, closed: [] };
  const open = trace.frames.map(({ toolClass }) => toolClass);
  return { open, closed: all.filter((name) => !open.includes(name)) };
}

function isOnOffer(target: ModelFunction, { open }: Frames): boolean {
  const frame = frameOf(target);
  return frame === undefined || open.includes(frame);
}

function onWire(message: ModelMessage, offers: Offer[]): ModelMessage {
  if (message.role === 'user') return message;
  const calls = message.calls.map((call) => ({
    ...call,
    name: wireName(call.name),
    arguments:
      offers.find(({ name }) => name === call.name)?.toWire(call.arguments) ?? call.arguments,
  }));
  return { ...message, calls };
}

function wireName(name: string): string {
  return name.replaceAll(/[^\w-]/g, '_');
}

/** A function in the form that providers take: a plain name, and an object at the root. */
class Offer {
  readonly name: string;
  readonly offered: OfferedFunction;
  readonly #isNested: boolean;

  constructor({ operation, types }: ModelFunction) {
    const { schema, change } = withObjectRoot(inputSchemaOf(operation, types));
    this.name = operation.functionName;
    this.#isNested = change === 'nested';
    this.offered = {
      name: wireName(this.name),
      description: operation.description || undefined,
      parameters: schema,
    };
  }

  toWire(text: string): string {
    return this.#isNested ? `{"${NESTED_INPUT_NAME}":${text}}` : text;
  }

  fromWire({ arguments: text }: ModelCall): ModelCall {
    const wrapper = this.#isNested ? tryParseJson(text, ARGUMENT_LIMITS) : undefined;
    const inner = isJsonObject(wrapper) ? wrapper[NESTED_INPUT_NAME] : undefined;
    return { name: this.name, arguments: inner === undefined ? text : stringifyJson(inner) };
  }
}
