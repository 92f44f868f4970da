import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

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

/** One call of the API, as the served page makes it. */
export async function callServed(url: string, name: string, input: unknown = {}): Promise<any> {
  const body = JSON.stringify({ name, input });
  return await (await fetch(`${url}api/call`, { method: 'POST', body })).json();
}
