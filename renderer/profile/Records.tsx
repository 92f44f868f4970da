import { Inbox, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Collection, RecordOf } from '../../app/profile/sandbox/records.ts';
import { call } from '../api/client.ts';
import { useCall } from '../api/hooks.ts';
import {
  Button,
  EmptyState,
  ErrorState,
  IconButton,
  JsonView,
  LoadingState,
  Pane,
  PaneBody,
  PaneHeader,
  SplitPanes,
  toast,
  toastError,
  VirtualList,
} from '../ui/index.ts';
import { linesOf, VIEWS } from './collections.ts';
import styles from './Profile.module.css';
import { RecordDialog } from './RecordDialog.tsx';
import type { Edit } from './RecordDialog.tsx';

const ROW_HEIGHT = 46;

export function Records({ collection }: { collection: Collection }): ReactNode {
  const { data, error } = useCall(
    'sandbox.records',
    { collection },
    { refreshOn: ['sandbox.changed'] },
  );
  const [chosenId, setChosenId] = useState<string>();
  const [edit, setEdit] = useState<Edit>();
  if (error) return <ErrorState error={error} />;
  if (!data) return <LoadingState />;
  const { title, empty, blank } = VIEWS[collection];
  const records = data.records.toReversed();
  const record = records.find(({ id }) => id === chosenId) ?? records[0];

  function add(): void {
    const now = new Date().toISOString().replace(/\.\d+/, '');
    setEdit({ text: JSON.stringify(blank?.(Date.now().toString(36), now)), isNew: true });
  }
  async function remove(gone: RecordOf<Collection>): Promise<void> {
    await call('sandbox.remove', { collection, id: gone.id });
    const restore = (): void =>
      void call('sandbox.save', { collection, text: JSON.stringify(gone) }).catch(toastError);
    toast(`Removed ${gone.id}.`, { action: { label: 'Undo', run: restore } });
  }

  const list = (
    <Pane label={title}>
      <PaneHeader title={title}>
        {blank && !(collection === 'person' && record) && (
          <Button size="small" icon={Plus} onClick={add}>
            Add
          </Button>
        )}
      </PaneHeader>
      {record ? (
        <VirtualList
          label={title}
          count={records.length}
          rowHeight={ROW_HEIGHT}
          selectedIndex={records.indexOf(record)}
          onSelect={(index) => setChosenId(records[index]?.id)}
          renderRow={(index) => {
            const [first, second] = linesOf(collection, records[index] ?? record);
            return (
              <div className={styles.record}>
                <span>{first}</span>
                <span className={styles.note}>{second}</span>
              </div>
            );
          }}
        />
      ) : (
        <EmptyState icon={Inbox} title="Nothing here">
          {empty}
        </EmptyState>
      )}
    </Pane>
  );
  const details = record && (
    <Pane label="Record">
      <PaneHeader title={record.id} detail={'at' in record && new Date(record.at).toLocaleString()}>
        {blank && (
          <IconButton
            icon={Pencil}
            label="Edit the record"
            onClick={() => setEdit({ text: JSON.stringify(record), isNew: false })}
          />
        )}
        <IconButton
          icon={Trash2}
          label="Remove the record"
          onClick={() => void remove(record).catch(toastError)}
        />
      </PaneHeader>
      <PaneBody padded>
        <JsonView
          text={'request' in record ? record.request : JSON.stringify(record)}
          maxLines={200}
        />
      </PaneBody>
    </Pane>
  );
  return (
    <>
      {details ? (
        <SplitPanes
          id="sandbox.records"
          orientation="vertical"
          panes={[
            { id: 'list', content: list, minSize: 120 },
            { id: 'record', content: details, defaultSize: '36%', minSize: 80 },
          ]}
        />
      ) : (
        list
      )}
      {edit && <RecordDialog {...data} edit={edit} onClose={() => setEdit(undefined)} />}
    </>
  );
}
