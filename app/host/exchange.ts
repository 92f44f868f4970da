import type { CallResult } from '../conversation/conversation.ts';

/** One request to a host and what came of it. Plain JSON, with no secret in it. */
export interface Exchange {
  url: string;
  /** The user's own headers stand with their values hidden. */
  headers: Record<string, string>;
  body: string;
  response?: HostResponse;
  /** What an async operation posted to the reply URL. */
  laterReply?: string;
  failure?: HostFailure;
  /** What the conversation gets. */
  result: CallResult;
  /** From the request to its result. */
  elapsedMs: number;
}

export interface HostResponse {
  status: number;
  contentType: string;
  /** Where a redirect points. */
  location?: string;
  body: string;
  elapsedMs: number;
}

export interface HostFailure {
  /** What happened. The conversation gets this as the call's error. */
  message: string;
  /** What to try. It is for the user alone. */
  advice: string;
}

export const MAX_REPLY_MEGABYTES = 10;

/** Ends an exchange with a failure that is already put into words. */
export class HostError extends Error {
  readonly advice: string;

  constructor(message: string, advice: string) {
    super(message);
    this.advice = advice;
  }
}

/** Masks all that the host said. */
export function maskExchange(exchange: Exchange, mask: (text: string) => string): Exchange {
  const { response, laterReply, result } = exchange;
  return {
    ...exchange,
    response: response && { ...response, body: mask(response.body) },
    laterReply: laterReply && mask(laterReply),
    result: { ...result, text: mask(result.text) },
  };
}
