import type { TransportEvents } from '../../app/api/bridge.ts';
import type { ApiFailure, ConsoleMessage } from '../../app/api/protocol.ts';
import type { ApiEvents, CallInput, CallName, CallOutput } from '../../app/api/table.ts';
import { transport } from './transport.ts';

export type Events = ApiEvents & TransportEvents;

/** A call that the console refused or could not finish. Its message is fit to show. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';
  readonly isUserError: boolean;

  constructor({ message, isUserError }: ApiFailure) {
    super(message);
    this.isUserError = isUserError;
  }
}

export async function call<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name>> {
  const text = await transport.call(JSON.stringify({ name, input }));
  const answer = JSON.parse(text) as Exclude<ConsoleMessage, { event: string }>;
  if ('error' in answer) throw new ApiError(answer.error);
  return answer.output as CallOutput<Name>;
}

const events = new EventTarget();

transport.onEvent((text) => {
  const { event, payload } = JSON.parse(text) as Extract<ConsoleMessage, { event: string }>;
  events.dispatchEvent(new CustomEvent(event, { detail: payload }));
});

/** Returns the function that stops listening. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const handle = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail);
  events.addEventListener(name, handle);
  return () => events.removeEventListener(name, handle);
}
