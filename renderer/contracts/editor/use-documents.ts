import { useEffect, useState } from 'react';
import type { SourceLocation } from '../../../app/contract/location.ts';
import { call, onEvent } from '../../api/client.ts';
import { setHasUnsavedEdits } from '../../api/shell.ts';
import { getPreference, setPreference, toastError } from '../../ui/index.ts';
import { Documents } from './documents.ts';
import { registerLanguageFeatures } from './language-features.ts';

interface RememberedTabs {
  paths: string[];
  shown?: string;
}

/** The open files of a project, once its last tabs and its unsaved edits are back. */
export function useDocuments(folder: string): Documents | undefined {
  const [ready, setReady] = useState<Documents>();

  useEffect(() => {
    const documents = new Documents(folder);
    const preference = `contracts.tabs.${folder}`;
    const remembered = getPreference<RememberedTabs>(preference);
    const stops = [
      registerLanguageFeatures(documents),
      onEvent('editor.filesChanged', ({ paths }) => void documents.reload(paths).catch(toastError)),
      onEvent('console.reset', () => void documents.reload().catch(toastError)),
      documents.state.subscribe(({ tabs, shown }) => {
        setHasUnsavedEdits(tabs.some(({ isDirty }) => isDirty));
        setPreference(preference, { paths: tabs.map(({ path }) => path), shown: shown?.path });
      }),
    ];
    let isCurrent = true;
    void restore(documents, remembered)
      .catch(toastError)
      .then(() => isCurrent && setReady(documents));

    return () => {
      isCurrent = false;
      for (const stop of stops) stop();
      documents.dispose();
      setHasUnsavedEdits(false);
    };
  }, [folder]);

  return ready?.folder === folder ? ready : undefined;
}

async function restore(documents: Documents, remembered?: RememberedTabs): Promise<void> {
  const paths = [...(remembered?.paths ?? []), ...(await call('editor.unsaved', {}))];
  const shown = paths.length > 0 ? remembered?.shown : await firstOperation();
  // A file that has gone since just gets no tab.
  await Promise.allSettled(
    [...paths, ...(shown ? [shown] : [])].map((place) => documents.show(place, false)),
  );
}

async function firstOperation(): Promise<SourceLocation | undefined> {
  const groups = await call('editor.outline', {});
  return groups[0]?.children?.[0]?.children?.[0]?.location;
}
