import { basename, extname } from 'node:path';
import type { CallEvent } from '../../conversation/conversation.ts';
import { maskSecrets } from '../../engine/secrets.ts';
import { readTextFile, saveTextFile } from '../../project/text-file.ts';
import type { Workspace } from '../../project/workspace.ts';
import { MOCKS_FILE, readMocks, withMock } from '../../simulation/answers/mocks.ts';
import { asTest } from '../../simulation/as-test.ts';
import type { OpenedSession } from '../../store/open.ts';
import { UserError } from '../../user-error.ts';

/** Never replaces a file. */
export async function saveTest(
  { folder }: Workspace,
  { conversation, trace }: OpenedSession,
  path: string,
): Promise<void> {
  if (!/^\.ya?ml$/i.test(extname(path)))
    throw new UserError("A test's file needs a name that ends in .yaml.");
  if (trace.calls.length === 0) throw new UserError('This conversation has no call to test.');
  const { writeConversations } = await import('../../conversation/write.ts');
  const test = { ...asTest(conversation, trace), id: basename(path, extname(path)) };
  if (!saveTextFile(folder, path, writeConversations([test], 'scenario'), null))
    throw new UserError(`${path} already exists. Choose another name.`);
}

export async function saveMock(workspace: Workspace, mock: CallEvent): Promise<void> {
  const { contract } = await workspace.saved();
  const alone = { id: '', kind: 'scenario' as const, context: {}, events: [mock] };
  const [masked] = maskSecrets(contract, alone).conversation.events as [CallEvent];
  const { text, version } = readTextFile(workspace.folder, MOCKS_FILE);
  const longer = await withMock(text, masked);
  await readMocks(longer);
  if (!saveTextFile(workspace.folder, MOCKS_FILE, longer, version))
    throw new UserError(`${MOCKS_FILE} has just changed on disk. Save the mock again.`);
}
