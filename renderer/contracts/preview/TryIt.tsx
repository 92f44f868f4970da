import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { OperationPreview } from '../../../app/api/editor/preview.ts';
import type { Attempt, TriedCall } from '../../../app/api/editor/try-call.ts';
import { call } from '../../api/client.ts';
import { useCall } from '../../api/hooks.ts';
import { ArgumentsEditor } from '../../arguments/ArgumentsEditor.tsx';
import type { PastedCall } from '../../arguments/raw-text.ts';
import { CallDetails } from '../../conversation/Inspector.tsx';
import {
  Checkbox,
  countOf,
  ErrorState,
  IconButton,
  Section,
  Spacer,
  TextArea,
  toast,
  toastError,
  VerdictBadge,
} from '../../ui/index.ts';
import { SendToHost } from '../../host/SendToHost.tsx';
import { AskSandbox } from '../../profile/AskSandbox.tsx';
import { ON_EDIT } from '../use-problems.ts';
import { CopyAsCurl } from './CopyAsCurl.tsx';
import { pin } from './focus.ts';
import styles from './Preview.module.css';

type Entered = Omit<Attempt, 'function'>;

const BLANK: Entered = {
  arguments: '{}',
  said: '',
  records: {},
  isConfirmed: false,
  isMobile: false,
};

/** By function name. In memory alone, since it may hold secrets. */
const useEntered = create<ReadonlyMap<string, Entered>>(() => new Map());

function enter(name: string, change: Partial<Entered>): void {
  useEntered.setState(
    (all) => new Map(all).set(name, { ...(all.get(name) ?? BLANK), ...change }),
    true,
  );
}

export function TryIt({ name, operation, types, gatedBy }: OperationPreview): ReactNode {
  const entered = useEntered((all) => all.get(name) ?? BLANK);
  const { data: tried, error } = useCall(
    'editor.try',
    { ...entered, function: name },
    { ...ON_EDIT, keepPrevious: true },
  );

  /** A missing value is left out, so that a form that is still blank is not all red. */
  const errorAt = (pointer: string): string | undefined =>
    tried?.call.findings.find(
      ({ path, severity, code }) =>
        path === pointer && severity === 'error' && code !== 'missing_argument',
    )?.message;

  async function takeCall(pasted: PastedCall): Promise<void> {
    const subject = { kind: 'operation', name: pasted.name } as const;
    const isOther = pasted.name !== name && (await call('editor.preview', subject)) !== undefined;
    enter(isOther ? pasted.name : name, { arguments: pasted.text });
    if (isOther) pin(subject);
    else if (pasted.name !== name)
      toast(`There is no function ${pasted.name}; its arguments are tried on ${name}.`);
  }

  return (
    <>
      <div className={styles.verdict}>
        <output className={styles.outcome}>{tried && <Outcome {...tried} />}</output>
        <Spacer />
        {tried?.call.request && 'path' in tried.call.request && (
          <CopyAsCurl request={tried.call.request} />
        )}
        <IconButton
          size="small"
          icon={RotateCcw}
          label="Clear the form"
          onClick={() => enter(name, BLANK)}
        />
      </div>
      <div>
        <Section title="What the user said">
          <TextArea
            hideLabel
            label="What the user said"
            rows={2}
            placeholder="Ids and text in the arguments must come from here."
            value={entered.said}
            onValueChange={(said) => enter(name, { said })}
          />
          {operation.confirm && (
            <Checkbox
              label="The user accepts the card"
              checked={entered.isConfirmed}
              onCheckedChange={(isConfirmed) => enter(name, { isConfirmed })}
            />
          )}
          {operation.opensPage && (
            <Checkbox
              label="The user is on mobile"
              checked={entered.isMobile}
              onCheckedChange={(isMobile) => enter(name, { isMobile })}
            />
          )}
        </Section>
        <ArgumentsEditor
          title="Arguments"
          type={operation.input}
          types={types}
          text={entered.arguments}
          onTextChange={(text) => enter(name, { arguments: text })}
          errorAt={errorAt}
          onCall={(pasted) => void takeCall(pasted).catch(toastError)}
        />
        {gatedBy.map((object) => (
          <ArgumentsEditor
            key={object.name}
            isRecord
            title={`${object.name} record`}
            type={object.type}
            types={types}
            text={entered.records[object.name] ?? '{}'}
            onTextChange={(text) =>
              enter(name, { records: { ...entered.records, [object.name]: text } })
            }
          />
        ))}
        {error && <ErrorState error={error} />}
        {tried && (
          <CallDetails conversation={tried.masked} call={tried.call}>
            <SendToHost conversation={tried.conversation} call={tried.call} />
            <AskSandbox call={tried.call} />
          </CallDetails>
        )}
      </div>
    </>
  );
}

function Outcome({ call: { verdict, findings } }: TriedCall): ReactNode {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const [count, noun] = errors > 0 ? [errors, 'error'] : [findings.length, 'warning'];
  return (
    <>
      <VerdictBadge verdict={verdict} />
      {count > 0 && countOf(count, noun)}
    </>
  );
}
