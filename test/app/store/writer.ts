// Writes to a data folder in every way until it is killed, and prints each write once it has returned.
import { writeSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { emptyContract } from '../../../app/contract/contract.ts';
import type { ConversationEvent } from '../../../app/conversation/conversation.ts';
import { labelSession } from '../../../app/store/edit.ts';
import { SessionImport } from '../../../app/store/import.ts';
import { LiveSession } from '../../../app/store/live-session.ts';
import { openStore } from '../../../app/store/store.ts';

// A killed process saves no compile cache by itself, and the next start would be slow.
flushCompileCache();

const [folder, name] = process.argv.slice(2) as [string, string];
const store = openStore(folder);
const target = { contract: emptyContract() };
const acknowledge = (write: object) => writeSync(1, `${JSON.stringify(write)}\n`);
const conversationOf = (id: string, events: ConversationEvent[]) => ({
  id,
  kind: 'recording' as const,
  context: {},
  events,
});

const live = new LiveSession(store, target, {
  conversation: conversationOf(name, []),
  origin: 'simulated',
});

for (let round = 0; ; round++) {
  const text = `${name} round ${round}`;
  const event: ConversationEvent = {
    kind: 'call',
    function: 'note',
    arguments: JSON.stringify({ text }),
  };

  const job = new SessionImport(store, target);
  for (const part of ['a', 'b', 'c'])
    job.add(conversationOf(`${text} ${part}`, [event, event]), name);
  job.flush();
  for (const id of job.ids) acknowledge({ id, event: 1, text });

  acknowledge({ id: live.id, event: live.append(event), text });
  live.amend(round, { ...event, result: { kind: 'text', text: `answer to ${text}` } });
  acknowledge({ id: live.id, event: round, text: `answer to ${text}` });

  labelSession(store, job.ids[0]!, { note: text });
  acknowledge({ id: job.ids[0], note: text });
}
