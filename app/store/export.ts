import { readConversation } from './conversations.ts';
import type { Database } from './database.ts';
import type { ExportFormat } from './session.ts';
import { readSummary } from './summaries.ts';

const MAX_NAME_LENGTH = 80;

export async function exportSession(
  store: Database,
  id: number,
  format: ExportFormat,
): Promise<{ fileName: string; text: string }> {
  const words = readSummary(store, id).title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['session'];
  const name = Array.from(words.join('-').toLowerCase()).slice(0, MAX_NAME_LENGTH).join('');
  const fileName = format === 'scenario' ? `${name}.yaml` : `${name}.${format}.json`;
  return { fileName, text: await exportSessions(store, [id], format) };
}

export async function exportSessions(
  store: Database,
  ids: number[],
  format: ExportFormat,
): Promise<string> {
  const conversations = ids.map((id) => readConversation(store, id));
  const { writeConversations } = await import('../conversation/write.ts');
  return writeConversations(conversations, format);
}
