import { z } from 'zod';
import { GROUNDING_POLICIES } from '../../contract/contract.ts';
import type { Conversation } from '../../conversation/conversation.ts';
import { asEndUser } from '../../host/live-call.ts';
import type { CallInContext } from '../../host/live-call.ts';
import { UserError } from '../../user-error.ts';
import { projectService } from '../project/service.ts';
import type { Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import { hostService } from './service.ts';

const text = z.string();
const answer = z.enum(['accept', 'decline']).optional();

/** As much of a conversation as the engine reads to judge a later call. */
const conversation = z.object({
  id: text,
  kind: z.enum(['scenario', 'recording']),
  startsMidway: z.boolean().optional(),
  context: z
    .object({
      toolClass: text,
      endUser: text,
      client: z.enum(['web', 'mobile']),
      intent: text,
      pageSummary: text,
    })
    .partial(),
  events: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(['user', 'assistant', 'system']), text, answer }),
      z.object({ kind: z.literal('record'), object: text, values: text }),
      z.object({
        kind: z.literal('call'),
        function: text,
        arguments: text,
        answer,
        result: z
          .object({ kind: z.enum(['json', 'text', 'error']), text, delay: z.int().optional() })
          .optional(),
      }),
    ]),
  ),
}) satisfies z.ZodType<Conversation>;

/** A stored session goes by the saved contract; a conversation, such as try-it's, by the edited one. */
export const callSource = z.object({
  from: z.union([z.object({ sessionId: z.int() }), z.object({ conversation })]),
  event: z.int().min(0),
  grounding: z.enum(GROUNDING_POLICIES).optional(),
});
export type CallSource = z.output<typeof callSource>;

export async function findCall(
  { from, event, grounding }: CallSource,
  services: Services,
): Promise<CallInContext> {
  const workspace = await services.use(projectService).require();
  const { endUser } = await services.use(hostService).settings();
  const isStored = 'sessionId' in from;
  const { contract } = await (isStored ? workspace.saved() : workspace.edited());
  const found = isStored
    ? await storedConversation(from.sessionId, workspace.folder, services)
    : from.conversation;
  return { contract, conversation: asEndUser(found, endUser), event, grounding };
}

async function storedConversation(
  id: number,
  openFolder: string,
  services: Services,
): Promise<Conversation> {
  const opened = await services.use(storeService).open(id);
  if (!opened) throw new UserError('That session is no longer in the library.');
  const { project } = opened.session;
  if (project !== null && project !== openFolder) {
    throw new UserError(`This session belongs to ${project}. Open that project to call its host.`);
  }
  return opened.conversation;
}
