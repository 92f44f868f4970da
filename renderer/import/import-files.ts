import { create } from 'zustand';
import type { ImportSummary } from '../../app/api/import/job.ts';
import { messageOf } from '../../app/user-error.ts';
import { call, onEvent } from '../api/client.ts';
import { openSession } from '../shell/navigation.ts';
import { countOf, toast, toastError } from '../ui/index.ts';
import type { NamedFile } from './files.ts';

export interface RunningImport {
  file: string;
  sentBytes: number;
  totalBytes: number;
  conversations: number;
  cancel: () => void;
}

interface ImportState {
  running?: RunningImport;
  /** An import that met problems, until the user has seen them. */
  troubled?: ImportSummary;
}

export const useImport = create<ImportState>(() => ({}));

const PIECE_BYTES = 2 * 1024 * 1024;

/** Never rejects: it reports through `useImport` and toasts. */
export async function importFiles(found: NamedFile[] | Promise<NamedFile[]>): Promise<void> {
  try {
    const files = await found;
    if (useImport.getState().running) toast('An import is under way; wait for it or cancel it.');
    else if (files.length === 0) toast('There is no JSON, JSON Lines, YAML or HAR file there.');
    else await run(files);
  } catch (error) {
    toastError(error);
  }
}

async function run(files: NamedFile[]): Promise<void> {
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const cancelled = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const totalBytes = files.reduce((sum, { content }) => sum + content.size, 0);
  const running = {
    file: '',
    sentBytes: 0,
    totalBytes,
    conversations: 0,
    cancel: () => cancelling.abort(),
  };
  useImport.setState({ running, troubled: undefined });
  const stopListening = onEvent('import.progress', ({ conversations }) =>
    showProgress({ conversations }),
  );
  try {
    const { id } = await call('import.start', {});
    await Promise.race([sendFiles(id, files, signal), cancelled]).catch(toastError);
    showOutcome(await call('import.end', { id }), signal.aborted);
  } finally {
    stopListening();
    useImport.setState({ running: undefined });
  }
}

async function sendFiles(id: number, files: NamedFile[], signal: AbortSignal): Promise<void> {
  let earlierBytes = 0;
  for (const { name: file, content } of files) {
    for (let start = 0, isFileDone = false; !isFileDone; start += PIECE_BYTES) {
      const base64 = await toBase64(content.slice(start, start + PIECE_BYTES), file);
      if (signal.aborted) return;
      showProgress({ file, sentBytes: earlierBytes + start });
      const isLast = start + PIECE_BYTES >= content.size;
      ({ isFileDone } = await call('import.append', { id, file, base64, isLast }));
    }
    earlierBytes += content.size;
  }
}

function toBase64(piece: Blob, file: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file} cannot be read: ${messageOf(reader.error)}`));
    reader.readAsDataURL(piece);
  });
}

function showProgress(change: Partial<RunningImport>): void {
  useImport.setState(({ running }) => ({ running: running && { ...running, ...change } }));
}

function showOutcome(summary: ImportSummary, isCancelled: boolean): void {
  if (summary.firstSession !== undefined) openSession(summary.firstSession);
  if (summary.problemCount > 0) useImport.setState({ troubled: summary });
  else if (isCancelled) toast(`Cancelled. ${describeOutcome(summary)}`);
  else if (summary.conversations > 0) toast(describeOutcome(summary), { tone: 'success' });
}

export function describeOutcome({ conversations, added }: ImportSummary): string {
  const known = conversations - added;
  const imported =
    added > 0 ? `Imported ${countOf(added, 'conversation')}.` : 'Nothing new was imported.';
  if (known === 0) return imported;
  return `${imported} ${countOf(known, 'conversation was', 'conversations were')} in the library already.`;
}
