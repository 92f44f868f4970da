import type { ClientRequest, IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Contract } from '../../contract/contract.ts';
import type { CallEvent, CallResult, Conversation } from '../../conversation/conversation.ts';
import { messageOf } from '../../user-error.ts';
import { parseHostUrl } from '../address.ts';
import { failureOfError, failureOfResponse } from '../failures.ts';
import { copyBody } from './copy-body.ts';
import { readDispatch } from './dispatch.ts';
import type { Dispatch } from './dispatch.ts';
import { startPassThrough } from './pass-through.ts';

/** A stored session that takes events as they happen, and masks their secrets. */
export interface SessionWriter {
  readonly id: number;
  isDeleted(): boolean;
  append(event: CallEvent): number;
  amend(index: number, event: CallEvent): void;
}

export interface RecordedCall {
  session: number;
  endUser: string | undefined;
  function: string;
  /** Undefined for an async call, whose reply goes past the recorder. */
  result: CallResult['kind'] | undefined;
}

export interface RecorderOptions {
  forward: string;
  port: number;
  contract(): Promise<Contract>;
  startSession(conversation: Conversation): SessionWriter | Promise<SessionWriter>;
  onCall(call: RecordedCall): void;
  /** A call was passed on but could not be stored. */
  onProblem(message: string): void;
}

interface UserSession {
  writer: SessionWriter;
  /** When each call was sent, by the recorder's own count. */
  sentTimes: number[];
  inFlight: number;
}

/** Stands between the chat engine and the application, and stores each call: one session an end user. */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #sessions = new Map<string | undefined, Promise<UserSession>>();
  readonly #byId = new Map<number, UserSession>();
  readonly #pending = new Set<Promise<void>>();
  #clock = 0;
  #server: Server | undefined;
  #contract: Promise<Contract> | undefined;

  constructor(options: RecorderOptions) {
    this.#options = options;
  }

  /** Resolves with the address that the chat engine's calls must be sent to. */
  async start(): Promise<string> {
    const { forward, port } = this.#options;
    const url = new URL(parseHostUrl(forward));
    this.#server = await startPassThrough(url, port, (request, onward) => {
      if (request.method !== 'POST') return;
      const recording = this.#record(request, replyTo(onward, url))
        .catch((error) => this.#options.onProblem(`A call was not recorded: ${messageOf(error)}`))
        .finally(() => this.#pending.delete(recording));
      this.#pending.add(recording);
    });
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  awaitsReply(session: number): boolean {
    return (this.#byId.get(session)?.inFlight ?? 0) > 0;
  }

  async stop(): Promise<void> {
    this.#server?.close();
    this.#server?.closeAllConnections();
    await Promise.all(this.#pending);
  }

  async #record(request: IncomingMessage, response: Promise<Reply>): Promise<void> {
    const reply = response.then((copy) => ({ copy, arrivedAt: ++this.#clock }));
    const body = await copyBody(request);
    const sentAt = ++this.#clock;
    const dispatch = readDispatch(await this.#readContract(), request, body);
    if (!dispatch) return;
    const { call, endUser } = dispatch;
    const session = await this.#sessionOf(endUser);
    const index = session.writer.append(call);
    const ordinal = session.sentTimes.push(sentAt);
    session.inFlight++;
    const { copy, arrivedAt } = await reply;
    session.inFlight--;
    const result = resultOf(dispatch, copy);
    const delay = session.sentTimes.slice(ordinal).filter((time) => time < arrivedAt).length;
    if (result)
      session.writer.amend(index, { ...call, result: { ...result, ...(delay > 0 && { delay }) } });
    this.#options.onCall({
      session: session.writer.id,
      endUser,
      function: call.function,
      result: result?.kind,
    });
  }

  /** Calls that overlap share one reading, which also keeps them in the order in which they came. */
  #readContract(): Promise<Contract> {
    this.#contract ??= this.#options.contract().finally(() => (this.#contract = undefined));
    return this.#contract;
  }

  /** The user may delete a session to start afresh, while the recorder runs. */
  #sessionOf(endUser: string | undefined): Promise<UserSession> {
    const session = Promise.resolve(this.#sessions.get(endUser)).then((known) =>
      known && !known.writer.isDeleted() ? known : this.#startSession(endUser),
    );
    this.#sessions.set(endUser, session);
    session.catch(() => this.#sessions.delete(endUser));
    return session;
  }

  async #startSession(endUser: string | undefined): Promise<UserSession> {
    const time = new Date().toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
    const id = `${endUser ?? 'No end user'}, ${time}`;
    const writer = await this.#options.startSession({
      id,
      kind: 'recording',
      context: { endUser },
      events: [],
    });
    const session = { writer, sentTimes: [], inFlight: 0 };
    this.#byId.set(writer.id, session);
    return session;
  }
}

type Reply = { message: IncomingMessage; body: string } | Error;

/** The copy must start within the event: the bytes flow on at once. */
function replyTo(onward: ClientRequest, url: URL): Promise<Reply> {
  return new Promise((resolve) => {
    onward.on('response', (message) => resolve(copyReply(message)));
    onward.on('error', (error) => resolve(new Error(failureOfError(error, url).message)));
  });
}

async function copyReply(message: IncomingMessage): Promise<Reply> {
  try {
    return { message, body: await copyBody(message) };
  } catch (error) {
    return new Error(`The reply was not recorded: ${messageOf(error)}.`);
  }
}

function resultOf(dispatch: Dispatch, reply: Reply): CallResult | undefined {
  if (reply instanceof Error) return { kind: 'error', text: reply.message };
  const { statusCode: status = 0, headers } = reply.message;
  const body = dispatch.maskReply(reply.body, headers);
  const failure = failureOfResponse({
    status,
    contentType: headers['content-type'] ?? '',
    body,
    elapsedMs: 0,
  });
  if (failure) return { kind: 'error', text: failure.message };
  return dispatch.isAsync ? undefined : { kind: 'text', text: body };
}
