import type { ReactNode } from 'react';
import type { FieldRow } from '../../../app/api/editor/fields.ts';
import type { Gate } from '../../../app/contract/data-type.ts';
import { SourceLink } from '../../conversation/links.tsx';
import {
  Badge,
  CopyButton,
  countOf,
  JsonView,
  Section,
  TextView,
  Tooltip,
} from '../../ui/index.ts';
import styles from './Preview.module.css';

const GROUNDING: Record<NonNullable<FieldRow['ungrounded']>, { label: string; meaning: string }> = {
  error: {
    label: 'Must be grounded',
    meaning: 'The call is refused unless the user or a tool result gave this value.',
  },
  error_if_id: {
    label: 'Grounded if an id',
    meaning:
      'A value that nobody gave is refused if it looks like an id, and is a warning otherwise.',
  },
  warning: { label: 'Warns if ungrounded', meaning: 'A value that nobody gave is only a warning.' },
};

export function Fields({ title, rows }: { title: string; rows: FieldRow[] }): ReactNode {
  return (
    <Section title={title} detail={rows.length === 0 && 'none'}>
      {rows.length > 0 && (
        <ul className={styles.list} aria-label={title}>
          {rows.map(({ pointer, type, isRequired, guards, location, ungrounded }) => (
            <li key={pointer} className={styles.row}>
              <div>
                <code>
                  <SourceLink location={location}>{pointer.slice(1)}</SourceLink>
                </code>
                <p className={styles.note}>
                  {[type, isRequired && 'required', ...guards].filter(Boolean).join(' · ')}
                </p>
              </div>
              {ungrounded && (
                <Tooltip text={GROUNDING[ungrounded].meaning}>
                  <Badge tone={ungrounded === 'warning' ? 'neutral' : 'accent'}>
                    {GROUNDING[ungrounded].label}
                  </Badge>
                </Tooltip>
              )}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

export function Flow({ flow }: { flow: string }): ReactNode {
  return (
    <Section title="Flow">
      {flow ? (
        <TextView className={styles.prose} text={flow} maxLines={20} />
      ) : (
        <p className={styles.note}>The class has no Javadoc, so the model has no flow to follow.</p>
      )}
    </Section>
  );
}

export function GateRule({ gate, subject }: { gate: Gate; subject: string }): ReactNode {
  return (
    <Section
      title={
        <>
          Gate on <SourceLink location={gate.location}>{subject}</SourceLink>
        </>
      }
    >
      <pre className={styles.code}>{gate.requires}</pre>
      {gate.message && <p className={styles.note}>{gate.message}</p>}
    </Section>
  );
}

export function Schema({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Section
      title={title}
      actions={<CopyButton text={text} label={`Copy the ${title.toLowerCase()}`} />}
    >
      <JsonView boxed text={text} />
    </Section>
  );
}

export function aboutTokens(tokens: number): string {
  return `about ${countOf(tokens, 'token')}`;
}
