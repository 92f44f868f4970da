import { Pin, PinOff, ScanEye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Preview } from '../../../app/api/editor/preview.ts';
import { FunctionName } from '../../conversation/FunctionName.tsx';
import {
  Badge,
  EmptyState,
  ErrorState,
  IconButton,
  Pane,
  PaneBody,
  PaneHeader,
  Tabs,
  usePreference,
} from '../../ui/index.ts';
import { DataDetails, ToolClassDetails } from './Declarations.tsx';
import { pin, useFocus, usePreview } from './focus.ts';
import { OperationDetails, Schemas } from './Operation.tsx';
import { TryIt } from './TryIt.tsx';

export function PreviewPane(): ReactNode {
  const pinned = useFocus((focus) => focus.pinned);
  const { preview, error } = usePreview();

  return (
    <Pane label="Preview">
      <PaneHeader title={titleOf(preview)} detail={pinned && <Badge tone="accent">Pinned</Badge>}>
        <IconButton
          icon={pinned ? PinOff : Pin}
          label={pinned ? 'Follow the cursor again' : 'Keep this on show'}
          disabled={!pinned && !preview}
          onClick={() =>
            pin(pinned || !preview ? undefined : { kind: preview.kind, name: preview.name })
          }
        />
      </PaneHeader>
      {error && <ErrorState error={error} />}
      {!error && preview && <Details preview={preview} />}
      {preview === null && (
        <EmptyState icon={ScanEye} title="Nothing to preview here">
          {pinned
            ? `${pinned.name} is no longer declared.`
            : 'Put the cursor in an operation, a tool class, an object, or a type that one of them uses.'}
        </EmptyState>
      )}
    </Pane>
  );
}

function titleOf(preview: Preview | null | undefined): ReactNode {
  if (!preview) return 'Preview';
  if (preview.kind === 'operation') return <FunctionName name={preview.name} />;
  return preview.kind === 'toolClass' ? preview.name : preview.label;
}

function Details({ preview }: { preview: Preview }): ReactNode {
  const [tab, setTab] = usePreference('contracts.previewTab', 'contract');
  if (preview.kind !== 'operation') {
    return (
      <PaneBody>
        {preview.kind === 'toolClass' ? (
          <ToolClassDetails {...preview} />
        ) : (
          <DataDetails {...preview} />
        )}
      </PaneBody>
    );
  }
  return (
    <Tabs
      label="Views of the operation"
      value={tab}
      onValueChange={setTab}
      tabs={[
        { id: 'contract', label: 'Contract', content: <OperationDetails {...preview} /> },
        { id: 'schemas', label: 'Schemas', content: <Schemas {...preview} /> },
        { id: 'try', label: 'Try it', content: <TryIt key={preview.name} {...preview} /> },
      ]}
    />
  );
}
