import { onTestFinished } from 'vitest';
import type { Host } from '../../../app/host/dispatcher.ts';
import { ReplyListener } from '../../../app/host/reply-listener.ts';
import { startHost } from '../../support/host.ts';
import type { Handler } from '../../support/host.ts';

/** A scripted host for one test, with the settings that point at it. */
export async function testHost(handler: Handler, settings: Partial<Host> = {}) {
  const server = await startHost(handler);
  const replies = new ReplyListener(0);
  const host: Host = { url: server.url, headers: {}, windowSeconds: 30, replies, ...settings };
  onTestFinished(async () => {
    await host.replies.close();
    await server.close();
  });
  return { host, requests: server.requests, port: server.port };
}
