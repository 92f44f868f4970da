import { applyEdits, modify } from 'jsonc-parser';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallOutput } from '../../app/api/table.ts';
import { tryParseJson } from '../../app/json/parse.ts';
import { isJsonObject } from '../../app/json/value.ts';
import type { ProfileOption } from '../../app/profile/options.ts';
import { call } from '../api/client.ts';
import type { Documents } from '../contracts/editor/documents.ts';
import { NEW_SETTINGS, SETTINGS_FILE } from '../contracts/settings-file.ts';
import { useCommand } from '../shell/command.ts';
import { toast } from '../ui/index.ts';
import { CatalogDialog } from './CatalogDialog.tsx';
import { CHOOSE_PROFILE_TOOLS } from './commands.ts';

const LAYOUT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/** Handles the command that chooses profile tools, and writes the choice into the project's settings. */
export function ProfileTools({ documents }: { documents: Documents }): ReactNode {
  const [choice, setChoice] = useState<CallOutput<'profile.choice'>>();
  useCommand(CHOOSE_PROFILE_TOOLS.id, async () => {
    await documents.settled();
    setChoice(await call('profile.choice', {}));
  });

  async function apply(options: ProfileOption[] | undefined): Promise<void> {
    const file = await documents.load(SETTINGS_FILE);
    const hadEdits = file.isDirty;
    const before = file.draft.text.trim() ? file.draft.text : NEW_SETTINGS;
    if (!isJsonObject(tryParseJson(before)))
      throw new Error(`${SETTINGS_FILE} is not a JSON object; mend it first.`);
    const names = options && ['default', ...options];
    const text = applyEdits(before, modify(before, ['profileTools'], names, LAYOUT));
    file.edit([{ range: file.model.getFullModelRange(), text }]);
    if (hadEdits)
      toast(`${SETTINGS_FILE} has other unsaved edits, so it was changed but not saved.`);
    else await documents.save(SETTINGS_FILE);
    setChoice(undefined);
    await documents.show(SETTINGS_FILE);
  }

  return (
    choice && <CatalogDialog {...choice} onApply={apply} onClose={() => setChoice(undefined)} />
  );
}
