import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { readFrame, writeFrame } from '../../app/socket-frame.ts';

/** Starts a command that serves the console, and waits for the address that it prints. */
export async function startServing([command, ...args]: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(command!, args, { env: { ...process.env, ...env } });
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    await closed;
    return { status: child.exitCode, stderr };
  }

  for await (const line of createInterface(child.stdout))
    if (line.startsWith('http://')) return { url: line, stop };
  await closed;
  throw new Error(`The console did not start: ${stderr}`);
}

/** The API, as the served page reaches it. */
export async function connectServed(url: string) {
  const socket = new WebSocket(`${url}api`);
  const waiting = new Map<string, { resolve(text: string): void; reject(error: Error): void }>();
  const events: unknown[] = [];
  let count = 0;
  socket.on('message', (bytes: Buffer) => {
    const { tag, text } = readFrame(bytes.toString());
    if (tag) waiting.get(tag)?.resolve(text);
    else events.push(JSON.parse(text));
    waiting.delete(tag);
  });
  socket.on('close', (code) => {
    for (const answer of waiting.values()) answer.reject(new Error(`The socket closed: ${code}`));
  });
  await once(socket, 'open');

  async function send(text: string): Promise<any> {
    const tag = String(++count);
    socket.send(writeFrame({ tag, text }));
    return JSON.parse(
      await new Promise((resolve, reject) => waiting.set(tag, { resolve, reject })),
    );
  }
  const call = (name: string, input: unknown = {}) => send(JSON.stringify({ name, input }));
  return { socket, events, send, call };
}

/** One call, on a connection of its own. */
export async function callServed(url: string, name: string, input: unknown = {}): Promise<any> {
  const { socket, call } = await connectServed(url);
  return await call(name, input).finally(() => socket.close());
}
