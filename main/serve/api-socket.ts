import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { WebSocket } from 'ws';
import { MAX_CALL_BYTES, readFrame, writeFrame } from '../../app/socket-frame.ts';
import type { ConsoleThread } from '../runtime/console-thread.ts';

const upgrader = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: MAX_CALL_BYTES,
});

/** Carries calls, in their order, and events over a connection that has passed the guard. */
export function openApiSocket(
  thread: ConsoleThread,
  request: IncomingMessage,
  connection: Duplex,
  head: Buffer,
): void {
  upgrader.handleUpgrade(request, connection, head, (socket) => carry(thread, socket));
}

function carry(thread: ConsoleThread, socket: WebSocket): void {
  const sendEvent = (text: string): void => socket.send(writeFrame({ tag: '', text }));
  thread.on('event', sendEvent);
  socket.on('close', () => thread.off('event', sendEvent));
  // The library has closed the socket with the cause, and the page shows that it is disconnected.
  socket.on('error', () => undefined);
  socket.on('message', async (bytes: Buffer) => {
    const { tag, text } = readFrame(bytes.toString());
    socket.send(writeFrame({ tag, text: await thread.call(text) }));
  });
}
