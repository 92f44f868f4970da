import { createInterface } from 'node:readline/promises';
import type { Contract } from '../../../app/contract/contract.ts';
import { functionsOf } from '../../../app/contract/functions.ts';
import type { ModelFunction } from '../../../app/contract/functions.ts';
import { reachableTypes } from '../../../app/contract/reachable-types.ts';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { isPlainYes } from '../../../app/engine/confirmation.ts';
import type { Host } from '../../../app/host/dispatcher.ts';
import type { LiveCard } from '../../../app/host/live-call.ts';
import { replyOrigin } from '../../../app/host/reply-listener.ts';
import { resolveSecrets, secretVariable } from '../../../app/host/secret-values.ts';
import { UserError } from '../../../app/user-error.ts';
import { counted, printable } from '../terminal.ts';

const HAS_TERMINAL = process.stdin.isTTY && process.stderr.isTTY;

/**
 * Lists every call that has a route, refused or not: a live reply can ground a value that the
 * recorded one did not. Undefined when there is none.
 */
export function describePlan(
  contract: Contract,
  conversations: Conversation[],
  host: Host,
): string | undefined {
  const counts = new Map<ModelFunction, number>();
  const unknownSecrets = new Set<string>();
  for (const event of conversations.flatMap(({ events }) => events)) {
    if (event.kind !== 'call') continue;
    const target = functionsOf(contract).get(event.function);
    if (!target || !('path' in target.operation.route)) continue;
    counts.set(target, (counts.get(target) ?? 0) + 1);
    for (const reference of resolveSecrets(event.arguments, new Map()))
      unknownSecrets.add(reference);
  }
  if (counts.size === 0) return undefined;
  const endUsers = new Set(conversations.map(({ context }) => context.endUser ?? '(none)'));
  const hasAsync = [...counts.keys()].some(({ operation }) => operation.route.kind === 'async');
  const lines = [
    `This makes real calls to ${host.url}, wherever the engine accepts them:`,
    ...Array.from(counts, ([target, count]) => `  ${describeOperation(target, count)}`),
    `End user: ${[...endUsers].join(', ')}`,
    ...Array.from(
      unknownSecrets,
      (reference) => `A call with ${reference} needs its value in ${secretVariable(reference)}`,
    ),
    hasAsync &&
      `For async replies, the host must set confiqure.base-url=${replyOrigin(host.replies.port)}`,
  ];
  return lines.flatMap((line) => (line ? [printable(line)] : [])).join('\n');
}

function describeOperation({ operation, types }: ModelFunction, count: number): string {
  const { functionName, route, input, confirm } = operation;
  const checks = reachableTypes(input, types)
    .flatMap((type) => (type.kind === 'object' ? [type, ...type.properties] : []))
    .flatMap(({ hostChecks = [] }) => hostChecks);
  const notes = [
    `up to ${counted(count, 'call')}`,
    ...new Set(checks.map(({ className, method }) => `asks ${className}.${method} first`)),
    ...(confirm ? ['needs a yes to its card'] : []),
  ];
  return `${functionName}  POST ${'path' in route ? route.path : ''}  (${notes.join(', ')})`;
}

export async function requireConsent(): Promise<void> {
  if (!HAS_TERMINAL) {
    throw new UserError('Nothing was sent: there is no terminal to ask on, so add --yes to agree.');
  }
  if (!(await ask('Send them?'))) throw new UserError('Nothing was sent.');
}

/** `--yes` agrees to the run. A card is the user's to answer, one call at a time. */
export async function confirmCard({ text, body }: LiveCard): Promise<boolean> {
  if (HAS_TERMINAL) return await ask(`${printable(body)}\n${printable(text)}`);
  console.error(printable(`Not sent, since only a yes on a terminal answers the card: ${text}`));
  return false;
}

async function ask(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return isPlainYes(await terminal.question(`${question} [y/N] `));
  } catch {
    throw new UserError('Stopped at the question; nothing more was sent.');
  } finally {
    terminal.close();
  }
}
