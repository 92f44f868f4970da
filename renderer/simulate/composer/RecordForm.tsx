import { Database } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../../api/hooks.ts';
import { ArgumentsEditor } from '../../arguments/ArgumentsEditor.tsx';
import { Button, EmptyState, Select, Spacer, toastError } from '../../ui/index.ts';
import styles from '../Simulate.module.css';
import { ON_PROJECT_CHANGE } from '../use-simulation.ts';
import type { SimulationState } from '../use-simulation.ts';

/** States an object's values as the host has them, with no check: gates read them from here on. */
export function RecordForm({
  state: { id, isBusy, trace },
}: {
  state: SimulationState;
}): ReactNode {
  const { data: project } = useCall('simulation.project', {}, ON_PROJECT_CHANGE);
  const [chosen, setChosen] = useState<string>();
  const [edited, setEdited] = useState<string>();
  const set = useAction('simulation.setRecord', {
    onSuccess: () => setEdited(undefined),
    onError: toastError,
  });
  if (!project) return null;
  const { objects, types } = project;
  const object = objects.find(({ name }) => name === chosen) ?? objects[0];
  if (!object) return <EmptyState title="This project has no objects" />;
  const values = edited ?? trace.records?.[object.name] ?? '{}';

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        set.mutate({ id, object: object.name, values });
      }}
    >
      <div className={styles.bar}>
        <Select
          hideLabel
          className={styles.chooser}
          label="Object"
          value={object.name}
          options={objects.map(({ name }) => ({ value: name, label: name }))}
          onValueChange={(name) => {
            setChosen(name);
            setEdited(undefined);
          }}
        />
        <Spacer />
        <Button type="submit" variant="primary" icon={Database} busy={isBusy || set.isPending}>
          Set the record
        </Button>
      </div>
      <div className={styles.fields}>
        <ArgumentsEditor
          isRecord
          key={object.name}
          title="Values"
          type={object.type}
          types={types}
          text={values}
          onTextChange={setEdited}
        />
      </div>
    </form>
  );
}
