import type { CallInput } from '../../app/api/table.ts';
import type { SessionFilter, SessionSummary } from '../../app/store/session.ts';
import { call } from '../api/client.ts';
import { saveTextFile } from '../api/shell.ts';
import { openSession } from '../shell/navigation.ts';
import { countOf, toast, toastError } from '../ui/index.ts';

const LARGEST_PAGE = 500;

export async function deleteSession({ id, title }: SessionSummary): Promise<void> {
  await call('session.delete', { ids: [id] });
  offerUndo(`Deleted “${title}”.`, async () => {
    await call('session.restore', { ids: [id] });
    openSession(id);
  });
}

export async function deleteMatching(filter: SessionFilter): Promise<void> {
  const ids = await idsMatching(filter);
  await call('session.delete', { ids });
  offerUndo(`Deleted ${countOf(ids.length, 'session')}.`, () => call('session.restore', { ids }));
}

export async function restoreMatching(filter: SessionFilter): Promise<void> {
  const ids = await idsMatching(filter);
  await call('session.restore', { ids });
  toast(`Restored ${countOf(ids.length, 'session')}.`, { tone: 'success' });
}

export async function exportSession(input: CallInput<'session.export'>): Promise<void> {
  const { fileName, text } = await call('session.export', input);
  await saveTextFile(fileName, text);
}

function offerUndo(message: string, undo: () => Promise<unknown>): void {
  toast(message, { action: { label: 'Undo', run: () => void undo().catch(toastError) } });
}

async function idsMatching(filter: SessionFilter): Promise<number[]> {
  const ids: number[] = [];
  for (;;) {
    const page = await call('session.list', { ...filter, offset: ids.length, limit: LARGEST_PAGE });
    ids.push(...page.sessions.map(({ id }) => id));
    if (page.sessions.length < LARGEST_PAGE) return ids;
  }
}
