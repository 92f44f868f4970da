import type { TransportEvents } from '../../app/api/bridge.ts';
import { MAX_CALL_BYTES, readFrame, writeFrame } from '../../app/socket-frame.ts';

const RECONNECT_MS = 1000;
const UNREACHABLE = 'The console cannot be reached. Is toolclass serve still running?';
const TOO_LARGE = `A browser can send at most ${MAX_CALL_BYTES / 2 ** 20} MB at once. Use the command line for a larger file.`;

interface WaitingCall {
  resolve: (answer: string) => void;
  reject: (error: Error) => void;
}

/** The page's end of the socket to `toolclass serve`. It reconnects, but never sends a call twice. */
export class SocketTransport {
  readonly #waiting = new Map<string, WaitingCall>();
  readonly #listeners: ((message: string) => void)[] = [];
  /** Settles when the socket has opened or failed to. */
  #socket = this.#connect();
  #calls = 0;
  #isLost = false;

  async call(text: string): Promise<string> {
    const tag = String(++this.#calls);
    const bytes = new TextEncoder().encode(writeFrame({ tag, text }));
    if (bytes.length > MAX_CALL_BYTES) throw new Error(TOO_LARGE);
    const socket = await this.#socket;
    if (socket.readyState !== WebSocket.OPEN) throw new Error(UNREACHABLE);
    socket.send(bytes);
    return await new Promise((resolve, reject) => this.#waiting.set(tag, { resolve, reject }));
  }

  onEvent(listener: (message: string) => void): void {
    this.#listeners.push(listener);
  }

  #connect(): Promise<WebSocket> {
    // The address is relative, so it holds the token that the page's own path begins with.
    const socket = new WebSocket('api');
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => this.#receive(data));
    socket.addEventListener('open', () => this.#noteLost(false));
    socket.addEventListener('close', () => {
      for (const { reject } of this.#waiting.values()) reject(new Error(UNREACHABLE));
      this.#waiting.clear();
      this.#noteLost(true);
      setTimeout(() => (this.#socket = this.#connect()), RECONNECT_MS);
    });
    return new Promise((resolve) => {
      for (const event of ['open', 'close']) socket.addEventListener(event, () => resolve(socket));
    });
  }

  #receive(frame: string): void {
    const { tag, text } = readFrame(frame);
    if (tag === '') this.#emit(text);
    this.#waiting.get(tag)?.resolve(text);
    this.#waiting.delete(tag);
  }

  #noteLost(isLost: boolean): void {
    if (isLost === this.#isLost) return;
    this.#isLost = isLost;
    const event: keyof TransportEvents = isLost ? 'console.disconnected' : 'console.reset';
    this.#emit(JSON.stringify({ event, payload: {} }));
  }

  #emit(message: string): void {
    for (const listener of this.#listeners) listener(message);
  }
}
