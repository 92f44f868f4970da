import type { ReactNode } from 'react';
import type { DataPreview, ToolClassPreview } from '../../../app/api/editor/preview.ts';
import { CHOOSE_PROFILE_TOOLS } from '../../profile/commands.ts';
import { runCommand } from '../../shell/command.ts';
import { Button, Section, TextView } from '../../ui/index.ts';
import { pin } from './focus.ts';
import { aboutTokens, Fields, Flow, GateRule, Schema } from './parts.tsx';
import styles from './Preview.module.css';

export function ToolClassDetails({ source, flow, functions, tokens }: ToolClassPreview): ReactNode {
  return (
    <>
      {(flow || source === 'java') && <Flow flow={flow} />}
      <Section
        title="Functions"
        detail={`${aboutTokens(tokens)} in all`}
        actions={
          source === 'profile' && (
            <Button size="small" onClick={() => runCommand(CHOOSE_PROFILE_TOOLS)}>
              Choose…
            </Button>
          )
        }
      >
        <ul className={styles.list}>
          {functions.map((one, index) => (
            <li key={index} className={styles.row}>
              <div>
                <FunctionLink name={one.name} />
                <TextView className={styles.note} text={one.description} maxLines={3} />
              </div>
              <span className={styles.note}>{one.tokens}</span>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

export function DataDetails({
  description,
  address,
  fields,
  toolGates,
  schema,
  usedBy,
}: DataPreview): ReactNode {
  return (
    <>
      {(description || address) && (
        <Section
          title={address ? 'Object' : 'Description'}
          detail={address && <code>{address}</code>}
        >
          {description && <TextView className={styles.prose} text={description} maxLines={20} />}
        </Section>
      )}
      {fields.length > 0 && <Fields title="Properties" rows={fields} />}
      {toolGates.map((gate, index) => (
        <GateRule key={index} gate={gate} subject={gate.operation} />
      ))}
      {usedBy.length > 0 && (
        <Section title="Used by">
          <ul className={styles.list}>
            {usedBy.map((name) => (
              <li key={name}>
                <FunctionLink name={name} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Schema title="Schema" text={schema} />
    </>
  );
}

function FunctionLink({ name }: { name: string }): ReactNode {
  return (
    <Button variant="link" onClick={() => pin({ kind: 'operation', name })}>
      <code>{name}</code>
    </Button>
  );
}
