import { useState } from 'react';
import type { ReactNode } from 'react';
import type { OutlineNode } from '../../app/api/editor/outline.ts';
import type { TemplateRequest } from '../../app/project/templates/request.ts';
import { call } from '../api/client.ts';
import { useCommand } from '../shell/command.ts';
import { NEW_OBJECT, NEW_OPERATION, NEW_TOOL_CLASS, OPEN_SETTINGS } from './commands.ts';
import type { Documents } from './editor/documents.ts';
import { NEW_SETTINGS, SETTINGS_FILE } from './settings-file.ts';
import { TemplateDialog } from './TemplateDialog.tsx';
import { flatten } from './tree/use-outline.ts';

/** Handles the commands that start something new, beside the file on show. */
export function Templates({
  documents,
  outline,
}: {
  documents: Documents;
  outline: OutlineNode[];
}): ReactNode {
  const [initial, setInitial] = useState<TemplateRequest>();
  const toolClasses = flatten(outline).filter(({ kind }) => kind === 'toolClass');
  const shownPath = (): string | undefined => documents.state.getState().shown?.path;

  function nearFolder(): string {
    const near = [shownPath(), toolClasses[0]?.location?.file].find((path) =>
      path?.endsWith('.java'),
    );
    return near?.split('/').slice(0, -1).join('/') ?? 'src/main/java/tools';
  }
  function startOperation(): void {
    const near =
      toolClasses.find(({ location }) => location?.file === shownPath()) ?? toolClasses[0];
    const blank = { name: '', input: '', output: '', kind: 'server', confirm: false } as const;
    setInitial({ template: 'operation', toolClass: near?.label ?? '', ...blank });
  }
  async function create(request: TemplateRequest): Promise<void> {
    await documents.settled();
    const { edits, show } = await call('editor.scaffold', request);
    await documents.applyEdits(edits);
    setInitial(undefined);
    await documents.show(show);
  }
  async function openSettings(): Promise<void> {
    const { model, disk, isDirty } = await documents.load(SETTINGS_FILE);
    if (disk.version === null && !isDirty) model.setValue(NEW_SETTINGS);
    await documents.show(SETTINGS_FILE);
  }

  useCommand(NEW_TOOL_CLASS.id, () =>
    setInitial({ template: 'toolClass', name: '', folder: nearFolder() }),
  );
  useCommand(NEW_OBJECT.id, () =>
    setInitial({ template: 'object', name: '', folder: nearFolder(), kind: 'Setting' }),
  );
  useCommand(NEW_OPERATION.id, startOperation, toolClasses.length > 0);
  useCommand(OPEN_SETTINGS.id, openSettings);

  return (
    initial && (
      <TemplateDialog
        initial={initial}
        toolClasses={[...new Set(toolClasses.map(({ label }) => label))]}
        onCreate={create}
        onClose={() => setInitial(undefined)}
      />
    )
  );
}
