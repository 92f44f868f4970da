import { Configure } from 'configure';
import { onTestFinished } from 'vitest';
import type { CallEvent } from '../../../app/conversation/conversation.ts';
import { ACTIONS, CONNECTORS } from '../../../app/profile/options.ts';
import { startSandboxServer } from '../../../app/profile/sandbox/server.ts';
import { SandboxState } from '../../../app/profile/sandbox/state.ts';
import { tempFolder } from '../../support/folders.ts';

export const EVERYTHING = {
  connectors: [...CONNECTORS],
  actions: [...ACTIONS],
  advanced: { commit: true, files: true, utilitySearch: true },
};

export function testSandbox(folder = tempFolder()) {
  const state = new SandboxState(folder);
  onTestFinished(() => state.close());
  return state;
}

interface Client {
  agent?: string;
  user?: { token?: string; externalId?: string };
  tools?: object;
  fetch?: typeof fetch;
}

/** The only place that constructs the real SDK, whose default address is the production service. */
export function realProfile(baseUrl: string, client: Client = {}) {
  if (!baseUrl.startsWith('http://127.0.0.1:')) throw new Error(`${baseUrl} is not loopback.`);
  const { agent = 'tester', user = { token: 'user-token-1', externalId: 'sam' } } = client;
  const sdk = new Configure({ baseUrl, apiKey: 'api-key-1', agent, fetch: client.fetch });
  const profile = sdk.profile(user as any);
  profile.tools(client.tools ?? EVERYTHING);
  const run = (name: string, input: unknown = {}): Promise<any> =>
    profile.executeTool({ name: `configure_${name}`, arguments: input as any });
  return { profile, run };
}

export async function servedSandbox() {
  const state = testSandbox();
  const calls: CallEvent[] = [];
  const server = await startSandboxServer(state, 0, (_agent, call) => void calls.push(call));
  onTestFinished(() => server.stop());
  const { address } = server;
  const as = (client: Client) => realProfile(address, client);
  return { state, calls, address, as, ...as({}) };
}

const CELLS = { spreadsheet_id: 'sheet_budget', range: 'Budget!A2', values: [['Cups', 12]] };

/** A sound call of each tool, in an order in which each succeeds, with a part of its result. */
export const SOUND_CALLS: Record<string, [input: Record<string, unknown>, result: object]> = {
  profile_read: [{}, { portable: true, profile: { identity: { name: 'Sam Sample' } } }],
  profile_search: [{ query: 'hazelnuts' }, { results: [{ source: 'import:chatgpt' }] }],
  profile_remember: [{ fact: 'Owns a tandem.' }, { saved: true, memory: { source: 'tester' } }],
  profile_forget: [{ id: 'mem_5a01' }, { deleted: false }],
  profile_import: [
    { text: '- Plays chess\n- Has a cat' },
    { memories: [{}, { text: 'Has a cat' }] },
  ],
  connect: [{ app: 'drive' }, { connect_url: 'https://sandbox.invalid/connect/drive' }],
  gmail_search: [{ query: 'invoice' }, { count: 1, emails: [{ provider: 'gmail' }] }],
  email_search: [
    { query: 'invoice' },
    { emails: [{ provider: 'outlook' }, { provider: 'gmail' }] },
  ],
  calendar_get: [{ range: 'week' }, { count: 8 }],
  drive_search: [{ query: 'contract' }, { files: [{ name: 'Supply contract 2026.pdf' }] }],
  notion_search: [{ query: 'apricot' }, { notes: [{ title: 'Cupping log' }] }],
  sheets_search: [{ query: 'budget' }, { spreadsheets: [{ id: 'sheet_budget' }] }],
  sheets_read: [
    { spreadsheet_id: 'sheet_budget', ranges: ['Budget!B2:B3'] },
    { valueRanges: [{ values: [['640.50'], ['900.00']] }] },
  ],
  email_send: [
    { to: 'kim@example.com', subject: 'Hi', body: 'Hello' },
    { sent: true, email: { bodyPreview: 'Hello', from_account: 'sam@example.com' } },
  ],
  calendar_create_event: [
    { title: 'Tasting', start_time: '2020-03-15T10:00:00Z', end_time: '2020-03-15T11:00:00Z' },
    { created: true, event: { title: 'Tasting' } },
  ],
  sheets_values_update: [CELLS, { updated: true, updatedRange: 'Budget!A2:B2' }],
  sheets_values_append: [CELLS, { appended: true, updatedRange: 'Budget!A4:B4' }],
  sheets_create_spreadsheet: [{ title: 'Stock' }, { created: true, title: 'Stock' }],
  sheets_add_sheet: [{ spreadsheet_id: 'sheet_budget', title: 'May' }, { sheetId: 1 }],
  profile_commit: [{ memories: ['Likes rain.'] }, { facts_written: ['Likes rain.'] }],
  file_read: [{ path: '/agents/tempo/settings.json' }, { content: '{"focusUntil":"11:00"}' }],
  file_write: [{ path: '/notes/b.md', content: 'Oolong' }, { created: true }],
  file_list: [{ path: '/notes' }, { entries: [{ path: '/notes/b.md' }, {}] }],
  file_search: [{ query: 'oolong', path: '/notes' }, { results: [{ path: '/notes/b.md' }] }],
  file_delete: [{ path: '/notes' }, { deleted: 2 }],
  web_search: [{ query: 'trains' }, { results: [{ url: 'https://rail.example/porto-lisbon' }] }],
  url_fetch: [
    { url: 'https://rail.example/porto-lisbon', max_length: 6 },
    { content: 'A fast', truncated: true },
  ],
};
