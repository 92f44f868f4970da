import { z } from 'zod';
import { curlCommand } from '../../host/curl.ts';
import { replyOrigin } from '../../host/reply-listener.ts';
import { UserError } from '../../user-error.ts';
import { defineCall } from '../call.ts';
import { planSend } from '../host/plan.ts';
import { hostRunsService } from '../host/runs.ts';
import { hostService } from '../host/service.ts';
import { hostSettings } from '../host/settings.ts';
import { callSource, findCall } from '../host/source.ts';

const texts = z.record(z.string(), z.string());
const slot = z.string();

export const hostCalls = {
  /** The values of the user's own headers never come back. */
  'host.settings': defineCall(z.object({}), async (_input, services) => {
    const { headers, replies, ...settings } = await services.use(hostService).current();
    return {
      ...settings,
      replyPort: replies.port,
      baseUrl: replyOrigin(replies.port),
      headerNames: Object.keys(headers),
    };
  }),

  /** `headers` has one `Name: value` a line, and replaces those typed earlier. */
  'host.configure': defineCall(
    hostSettings.extend({ headers: z.string().optional() }),
    ({ headers, ...settings }, services) => services.use(hostService).configure(settings, headers),
  ),

  'host.curl': defineCall(
    z.object({
      request: z.object({
        kind: z.enum(['server', 'async']),
        path: z.string(),
        headers: texts,
        body: z.string(),
      }),
    }),
    async ({ request }, services) =>
      curlCommand(request, (await services.use(hostService).settings()).url),
  ),

  'host.plan': defineCall(callSource, async (source, services) =>
    planSend(await findCall(source, services), await services.use(hostService).current()),
  ),

  /** Starts the call, which `host.run` then follows. */
  'host.send': defineCall(
    callSource.extend({
      slot,
      /** From the plan that the user agreed to. */
      hostUrl: z.string(),
      /** Values by reference. They are kept only until the call ends. */
      secrets: texts.default({}),
      /** What the page's handler returns, for a browser operation. */
      pageResult: z.string().optional(),
    }),
    async (input, services) => {
      const context = await findCall(input, services);
      const host = await services.use(hostService).current();
      if (planSend(context, host).hostUrl !== input.hostUrl) {
        throw new UserError(`Nothing was sent: the host has changed to ${host.url} meanwhile.`);
      }
      const secrets = new Map(Object.entries(input.secrets));
      const { pageResult } = input;
      services.use(hostRunsService).start(input.slot, { ...context, host, secrets, pageResult });
    },
  ),

  'host.run': defineCall(z.object({ slot }), (input, services) =>
    services.use(hostRunsService).find(input.slot),
  ),

  'host.pending': defineCall(z.object({}), (_input, services) =>
    services.use(hostRunsService).pending(),
  ),

  'host.answerCard': defineCall(z.object({ slot, isYes: z.boolean() }), (input, services) =>
    services.use(hostRunsService).answerCard(input.slot, input.isYes),
  ),

  'host.cancel': defineCall(z.object({ slot }), (input, services) =>
    services.use(hostRunsService).cancel(input.slot),
  ),
};

export interface HostEvents {
  'host.configured': Record<string, never>;
  'host.runChanged': { slot: string };
}
