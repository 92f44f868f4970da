import type { JsonObject } from '../../json/value.ts';

/** A chat model, whichever provider runs it. */
export interface Model {
  /** Throws `UserError` with the cause in words, and the signal's reason when it is cancelled. */
  reply(request: ModelRequest, options: ReplyOptions): Promise<ModelReply>;
  /** Hides the model's own key, should a text hold it. */
  hideKey: (text: string) => string;
}

export interface ReplyOptions {
  signal: AbortSignal;
  /** The reply's words so far. */
  onText?: (text: string) => void;
}

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  functions: OfferedFunction[];
}

export type ModelMessage = { role: 'user'; text: string } | AssistantMessage;

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  calls: AnsweredCall[];
}

export interface ModelCall {
  name: string;
  /** The raw text, which need not be valid JSON. */
  arguments: string;
}

export interface AnsweredCall extends ModelCall {
  id: string;
  answer: string;
  isError: boolean;
}

export interface OfferedFunction {
  name: string;
  description: string | undefined;
  parameters: JsonObject;
}

export interface ModelReply extends Tokens {
  text: string;
  calls: ModelCall[];
  /** The model ran out of room. */
  isCutShort: boolean;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

export interface Usage extends Tokens {
  requests: number;
  elapsedMs: number;
}

export function addUsage(total: Usage, more: Usage): void {
  for (const key of Object.keys(total) as (keyof Usage)[]) total[key] += more[key];
}

export function noUsage(): Usage {
  return { requests: 0, inputTokens: 0, outputTokens: 0, elapsedMs: 0 };
}
