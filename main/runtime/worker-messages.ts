/** The text stays unparsed outside the worker, so that a large message never holds up a window. */
export type ToWorker = { id: number; text: string } | 'close';

export type FromWorker = { id: number; text: string } | { event: string; text: string };

export function failureText(id: number, message: string, isUserError: boolean): string {
  return JSON.stringify({ id, error: { message, isUserError } });
}
