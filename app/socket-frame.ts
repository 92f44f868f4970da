/** What a page and `toolclass serve` send each other: JSON text that only the two ends parse. */
export interface SocketFrame {
  /** The page's number for a call, which its answer repeats. Empty for an event. */
  tag: string;
  text: string;
}

export const MAX_CALL_BYTES: number = 256 * 2 ** 20;

export function writeFrame({ tag, text }: SocketFrame): string {
  return `${tag} ${text}`;
}

export function readFrame(frame: string): SocketFrame {
  const space = frame.indexOf(' ');
  return { tag: frame.slice(0, Math.max(0, space)), text: frame.slice(space + 1) };
}
