import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { pointerKeys } from '../../../app/json/pointer.ts';
import type { Offer } from '../../../app/simulation/offers.ts';
import { useAction, useCall } from '../../api/hooks.ts';
import { ArgumentsEditor } from '../../arguments/ArgumentsEditor.tsx';
import { Button, Select, Spacer, toastError, VerdictBadge } from '../../ui/index.ts';
import { compact } from '../json-text.ts';
import styles from '../Simulate.module.css';
import { ON_PROJECT_CHANGE, useFunctions } from '../use-simulation.ts';
import type { SimulationState } from '../use-simulation.ts';
import type { Draft } from './use-draft.ts';

const MAX_OFFERED = 40;

interface CallFormProps {
  state: SimulationState;
  draft: Draft;
  onEdit: () => void;
}

export function CallForm({
  state: { id, isBusy, offers },
  draft,
  onEdit,
}: CallFormProps): ReactNode {
  const { name, text, preview } = draft;
  const functions = useFunctions(id);
  const { data: target } = useCall(
    'simulation.function',
    name === undefined ? undefined : { id, name },
    ON_PROJECT_CHANGE,
  );
  const send = useAction('simulation.call', { onError: toastError });

  function change(nextName: string, nextText?: string): void {
    draft.change(nextName, nextText);
    onEdit();
  }
  /** A missing value is left out, so that a form that is still blank is not all red. */
  const errorAt = (pointer: string): string | undefined =>
    preview?.call.findings.find(
      ({ path, severity, code }) =>
        path === pointer && severity === 'error' && code !== 'missing_argument',
    )?.message;

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (name) send.mutate({ id, function: name, arguments: compact(text) });
      }}
    >
      <div className={styles.bar}>
        <Select
          hideLabel
          className={styles.chooser}
          label="Operation"
          placeholder="Choose an operation"
          value={name}
          options={functions.map((one) => ({ value: one.name, label: one.name }))}
          onValueChange={(chosen) => chosen && change(chosen)}
        />
        <Spacer />
        <output aria-label="Verdict if sent">
          {preview && <VerdictBadge verdict={preview.call.verdict} />}
        </output>
        <Button
          type="submit"
          variant="primary"
          icon={Send}
          disabled={!name}
          busy={isBusy || send.isPending}
        >
          Call
        </Button>
      </div>
      <div className={styles.fields}>
        {name && target && (
          <ArgumentsEditor
            key={name}
            title="Arguments"
            type={target.operation.input}
            types={target.types}
            text={text}
            onTextChange={(next) => change(name, next)}
            onCall={(pasted) =>
              change(
                functions.some((one) => one.name === pasted.name) ? pasted.name : name,
                pasted.text,
              )
            }
            offeredFor={(pointer) => offeredAt(pointer, offers)}
            errorAt={errorAt}
          />
        )}
      </div>
    </form>
  );
}

/** Values that stood under the same name come first, then the user's own, then the rest. */
function offeredAt(pointer: string, offers: Offer[]): string[] {
  const wanted = pointerKeys(pointer).findLast((key) => !/^\d+$/.test(key));
  const rank = ({ name }: Offer): number => (name === wanted ? 0 : name === undefined ? 1 : 2);
  const values = offers.toSorted((a, b) => rank(a) - rank(b)).map(({ value }) => value);
  return [...new Set(values)].slice(0, MAX_OFFERED);
}
