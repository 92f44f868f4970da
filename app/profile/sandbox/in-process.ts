import type { Contract } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import type { CallResult } from '../../conversation/conversation.ts';
import { tryParseJson } from '../../json/parse.ts';
import { isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { COMMIT_LIMITS } from '../commit-packet.ts';
import { SdkError } from '../sdk-error.ts';
import { foretell } from '../sdk.ts';
import { findTool, OUTLOOK_TOOL } from '../table.ts';
import type { ProfileTool } from '../tool.ts';
import { connectUrl } from './access.ts';
import { resultOf } from './result.ts';
import { serveCall } from './serve-call.ts';
import type { SandboxState } from './state.ts';

/** The acting agent of calls that the console makes itself. */
export const CONSOLE_AGENT = 'console';

export interface TurnMessage {
  role: 'user' | 'assistant';
  content: string;
}

/** Stands in for `executeTool` and the service together, for a call that the engine has accepted. */
export function answerCall(
  state: SandboxState,
  contract: Contract,
  name: string,
  body: string,
): CallResult {
  return execute(state, name, body, functionsOf(contract).has(OUTLOOK_TOOL));
}

/** What a host does after each turn. Undefined when the turn has no words. */
export function commitTurn(state: SandboxState, turn: TurnMessage[]): CallResult | undefined {
  const latest = turn.filter(({ content }) => content).slice(-COMMIT_LIMITS.items);
  if (latest.length === 0) return undefined;
  const room = Math.min(COMMIT_LIMITS.message, Math.floor(COMMIT_LIMITS.total / latest.length));
  const messages = latest.map(({ role, content }) => ({ role, content: content.slice(0, room) }));
  return execute(state, 'configure_profile_commit', stringifyJson({ messages }), false);
}

function execute(state: SandboxState, name: string, body: string, hasOutlook: boolean): CallResult {
  const tool = findTool(name, hasOutlook);
  if (!tool) return { kind: 'error', text: `INVALID_INPUT: The sandbox has no tool ${name}.` };
  if (tool.app && !state.switches().link) return signInLink(tool);
  const outcome = foretell(tool, body);
  if (outcome.kind === 'throws') return resultOf(tool, new SdkError(outcome.code, outcome.reason));
  const values = declaredValues(tool, body);
  return resultOf(tool, serveCall(state, { tool, values, agent: CONSOLE_AGENT, hasToken: true }));
}

function declaredValues({ parameters }: ProfileTool, body: string): JsonObject {
  const given = tryParseJson(body);
  const entries = Object.entries(isJsonObject(given) ? given : {});
  return Object.fromEntries(entries.filter(([name]) => Object.hasOwn(parameters, name)));
}

/** For a user who is not linked, the SDK answers with a link and does not throw. */
function signInLink(tool: ProfileTool): CallResult {
  const mailApp = tool.name === 'email_search' ? 'outlook' : 'gmail';
  const app = tool.app === 'email' ? mailApp : tool.app;
  const body = {
    status: 'authorization_required',
    connect_url: connectUrl(app),
    app,
    connected: false,
    instructions: 'Show the user this link, at which they sign in and connect the app.',
  };
  return { kind: 'json', text: stringifyJson(body) };
}
