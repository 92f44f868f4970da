import { maskSecrets } from '../../engine/secrets.ts';
import type { CallRequest } from '../../engine/trace.ts';
import { routeUrl } from '../../host/address.ts';
import type { Host } from '../../host/dispatcher.ts';
import { previewLiveCall } from '../../host/live-call.ts';
import type { CallInContext } from '../../host/live-call.ts';
import { replyOrigin } from '../../host/reply-listener.ts';
import { resolveSecrets } from '../../host/secret-values.ts';
import { UserError } from '../../user-error.ts';

/** What a live call would do, for the user to agree to. */
export interface SendPlan {
  hostUrl: string;
  request: CallRequest;
  /** Absent when the call is not posted. */
  url?: string;
  endUser?: string;
  headerNames: string[];
  /** The host's checks that are asked first, as `Class.method`. */
  checks: string[];
  needsCard: boolean;
  /** For an async call: what the host's `confiqure.base-url` must be. */
  baseUrl?: string;
  /** The references whose values the user must give. */
  secrets: string[];
}

/** Throws `UserError` for a call that the engine refuses. */
export function planSend(context: CallInContext, host: Host): SendPlan {
  const { request, findings, hostChecks, card } = previewLiveCall(context);
  if (!request) {
    const reason = findings.find(({ severity }) => severity === 'error')?.message ?? '';
    throw new UserError(`The engine refuses this call, so nothing is sent. ${reason}`);
  }
  const secrets = new Map(maskSecrets(context.contract, context.conversation).secrets);
  const reachesHost = 'path' in request || hostChecks.length > 0;
  return {
    hostUrl: host.url,
    request,
    url: 'path' in request ? routeUrl(host.url, request.path).href : undefined,
    endUser: context.conversation.context.endUser,
    headerNames: Object.keys(host.headers),
    checks: [...new Set(hostChecks.map(({ className, method }) => `${className}.${method}`))],
    needsCard: card !== undefined,
    baseUrl: request.kind === 'async' ? replyOrigin(host.replies.port) : undefined,
    secrets: reachesHost ? resolveSecrets(request.body, secrets) : [],
  };
}
