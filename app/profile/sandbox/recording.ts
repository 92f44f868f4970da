import type { Contract } from '../../contract/contract.ts';
import type { CallEvent, Conversation } from '../../conversation/conversation.ts';
import type { LiveSession, NewLiveSession } from '../../store/live-session.ts';
import { messageOf } from '../../user-error.ts';
import { toolListText } from '../catalog.ts';
import { hasProfileTools } from '../own-list.ts';
import { allTools } from '../table.ts';
import type { CallListener } from './server.ts';

export interface RecordedSandboxCall {
  session: number;
  event: number;
  agent: string;
  function: string;
  /** The SDK's code and the message, for a call that was refused. */
  error?: string;
}

interface RecordingOptions {
  contract(): Contract | Promise<Contract>;
  startSession(session: NewLiveSession): LiveSession | Promise<LiveSession>;
  onCall(call: RecordedSandboxCall): void;
  /** A call was answered but could not be stored. */
  onProblem(message: string): void;
}

/** A host makes these calls of its own accord, whatever it offers the model. */
const HOST_TOOLS = ['profile_commit', 'connect'];

/** Stores the calls that arrive, in one session for each agent. */
export function recordCalls(options: RecordingOptions): CallListener {
  const sessions = new Map<string, Promise<LiveSession>>();

  async function startSession(agent: string): Promise<LiveSession> {
    const conversation = emptyConversation(agent, await options.contract());
    return await options.startSession({ conversation, origin: 'recorded', source: 'sandbox' });
  }

  return async (agent: string, call: CallEvent) => {
    const starting = sessions.get(agent) ?? startSession(agent);
    sessions.set(agent, starting);
    try {
      const session = await starting;
      const event = session.append(call);
      const error = call.result?.kind === 'error' ? call.result.text : undefined;
      options.onCall({ session: session.id, event, agent, function: call.function, error });
    } catch (error) {
      sessions.delete(agent);
      options.onProblem(`A call was not recorded: ${messageOf(error)}`);
    }
  };
}

/** It carries the tools that the project is not expected to declare. */
function emptyConversation(agent: string, contract: Contract): Conversation {
  const time = new Date().toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  const carried = allTools(true).filter(
    ({ name }) => HOST_TOOLS.includes(name) || !hasProfileTools(contract),
  );
  return {
    id: `${agent} in the sandbox, ${time}`,
    kind: 'recording',
    context: {},
    events: [],
    tools: toolListText(carried, { withNewer: true }),
  };
}
