import { setTimeout as delay } from 'node:timers/promises';
import type { CallResult } from '../conversation/conversation.ts';
import { addRecasings, revealSecrets } from '../engine/secrets.ts';
import type { HttpRequest } from '../engine/trace.ts';
import { routeUrl } from './address.ts';
import { resultOfLaterReply } from './async-reply.ts';
import { echoMask, hiddenHeaders } from './echo.ts';
import { HostError } from './exchange.ts';
import type { Exchange } from './exchange.ts';
import { failureOfError, failureOfResponse, MAY_HAVE_RUN } from './failures.ts';
import { JSON_HEADERS } from './headers.ts';
import { post } from './post.ts';
import { replyOrigin } from './reply-listener.ts';
import type { ReplyListener } from './reply-listener.ts';

/** The user's own application. */
export interface Host {
  url: string;
  /** The user's own, for their application's auth. */
  headers: Record<string, string>;
  /** How long a call may take, its async reply included. */
  windowSeconds: number;
  replies: ReplyListener;
}

export interface DispatchOptions {
  /** Gains those that the reply repeats in another letter case. */
  secrets: Map<string, string>;
  signal?: AbortSignal;
  /** An async call was taken, and its reply is awaited. */
  onAcknowledged?: () => void;
}

/** A host that replies from inside its handler acknowledges just after, and should not be cut off. */
const ACKNOWLEDGEMENT_GRACE_MS = 1000;

/** Sends one request, once. This is the only place where a secret is put in. A failure is an outcome, not an error. */
export function dispatch(
  host: Host,
  request: HttpRequest,
  options: DispatchOptions,
): Promise<Exchange> {
  return new Dispatch(host, request, options).run();
}

class Dispatch {
  readonly #host: Host;
  readonly #request: HttpRequest;
  readonly #options: DispatchOptions;
  readonly #url: URL;
  readonly #ending = new AbortController();
  readonly #seen: Omit<Exchange, 'result' | 'elapsedMs'>;

  constructor(host: Host, request: HttpRequest, options: DispatchOptions) {
    this.#host = host;
    this.#request = request;
    this.#options = options;
    this.#url = routeUrl(host.url, request.path);
    const headers = { ...JSON_HEADERS, ...request.headers, ...hiddenHeaders(host.headers) };
    this.#seen = { url: this.#url.href, headers, body: request.body };
  }

  async run(): Promise<Exchange> {
    const start = performance.now();
    const window = setTimeout(
      () => this.#ending.abort(this.#expiry()),
      this.#host.windowSeconds * 1000,
    );
    const cancel = (): void =>
      this.#ending.abort(new HostError('The call was cancelled.', MAY_HAVE_RUN));
    const { signal } = this.#options;
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);

    const sending = this.#request.kind === 'async' ? this.#callAsync() : this.#call({});
    const result = await sending.catch((error: unknown) => this.#fail(error));

    clearTimeout(window);
    signal?.removeEventListener('abort', cancel);
    this.#ending.abort();
    return { ...this.#seen, result, elapsedMs: Math.round(performance.now() - start) };
  }

  async #call(replyHeaders: Record<string, string>): Promise<CallResult> {
    Object.assign(this.#seen.headers, replyHeaders);
    const headers = { ...this.#seen.headers, ...this.#host.headers };
    const body = revealSecrets(this.#request.body, this.#options.secrets);
    const raw = await post(this.#url, headers, body, this.#ending.signal);
    const location = raw.location && this.#mask(raw.location);
    const response = { ...raw, location, body: this.#mask(raw.body) };
    this.#seen.response = response;
    const failure = failureOfResponse(response);
    if (failure) throw new HostError(failure.message, failure.advice);
    return { kind: 'text', text: response.body };
  }

  async #callAsync(): Promise<CallResult> {
    const reply = await this.#host.replies.expect();
    try {
      const acknowledged = this.#call(reply.headers);
      const awaited = acknowledged.then(() => this.#awaitEnd());
      const body = await Promise.race([reply.body, awaited]);
      const grace = delay(ACKNOWLEDGEMENT_GRACE_MS, undefined, { ref: false });
      await Promise.race([acknowledged.catch(() => undefined), grace]);
      if (body instanceof Error) throw body;
      this.#seen.laterReply = this.#mask(body);
      return resultOfLaterReply(this.#seen.laterReply);
    } finally {
      reply.expire();
    }
  }

  #mask(text: string): string {
    const { secrets } = this.#options;
    addRecasings(text, secrets);
    return echoMask(secrets, this.#host.headers)(text);
  }

  #awaitEnd(): Promise<never> {
    const { signal } = this.#ending;
    signal.throwIfAborted();
    this.#options.onAcknowledged?.();
    return new Promise((_resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
  }

  #expiry(): HostError {
    const { windowSeconds, replies } = this.#host;
    if (!this.#seen.response) {
      return new HostError(
        `The host did not answer within ${windowSeconds} s.`,
        `Look for a breakpoint or a lock, lengthen the window, or make the operation @Confiqure.Async. ${MAY_HAVE_RUN}`,
      );
    }
    return new HostError(
      `The host took the call, but sent no reply within ${windowSeconds} s.`,
      `Set the host's confiqure.base-url to ${replyOrigin(replies.port)} and its confiqure.api-key to any text, and check that it can reach that address.`,
    );
  }

  #fail(error: unknown): CallResult {
    const { signal } = this.#ending;
    this.#seen.failure = failureOfError(signal.aborted ? signal.reason : error, this.#url);
    return { kind: 'error', text: this.#seen.failure.message };
  }
}
