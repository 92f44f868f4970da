import type { ReactNode } from 'react';
import type { OperationPreview } from '../../../app/api/editor/preview.ts';
import { MAX_FUNCTION_NAME_LENGTH } from '../../../app/contract/functions.ts';
import { requestFor } from '../../../app/engine/request.ts';
import { stringifyJson } from '../../../app/json/value.ts';
import { exampleOf } from '../../arguments/example.ts';
import { ToolFacts } from '../../profile/ToolFacts.tsx';
import { Badge, CopyButton, JsonView, Section, TextView } from '../../ui/index.ts';
import { CopyAsCurl } from './CopyAsCurl.tsx';
import { aboutTokens, Fields, Flow, GateRule, Schema } from './parts.tsx';
import styles from './Preview.module.css';

export function OperationDetails(preview: OperationPreview): ReactNode {
  const { name, operation, flow, gatedBy, tokens } = preview;
  const { description, confirm, opensPage, output } = operation;
  const isTooLong = name.length > MAX_FUNCTION_NAME_LENGTH;
  return (
    <>
      <Section
        title="Function"
        detail={aboutTokens(tokens)}
        actions={<CopyButton text={name} label="Copy the name" />}
      >
        <div className={styles.row}>
          <code>{name}</code>
          <Badge tone={isTooLong ? 'danger' : 'neutral'}>
            {isTooLong && 'Too long: '}
            {name.length} of {MAX_FUNCTION_NAME_LENGTH} characters
          </Badge>
        </div>
        {description && <TextView className={styles.prose} text={description} maxLines={12} />}
        <p className={styles.note}>
          {output ? `Returns ${output.label}.` : 'Any reply will do.'}
          {opensPage && ' It opens a page, so it is not offered on mobile.'}
        </p>
      </Section>
      <Fields title="Arguments" rows={preview.arguments} />
      {gatedBy.flatMap((object) =>
        object.toolGates.map((gate, index) => (
          <GateRule key={object.name + index} gate={gate} subject={object.name} />
        )),
      )}
      {confirm && (
        <Section title="Confirmation card">
          <p className={confirm.text ? styles.prose : styles.note}>
            {confirm.text || 'The engine words the question.'}
          </p>
        </Section>
      )}
      <ExampleRequest {...preview} />
      <ToolFacts {...preview} />
      {flow && <Flow flow={flow} />}
    </>
  );
}

function ExampleRequest({ operation, types }: OperationPreview): ReactNode {
  const body = stringifyJson(exampleOf(operation.input, types));
  const request = requestFor(operation, body, { endUser: 'test-user' });
  if (request.kind === 'function') return null;
  return (
    <Section
      title="Request"
      detail="with placeholders"
      actions={'path' in request && <CopyAsCurl request={request} />}
    >
      <div className={styles.code}>
        <strong>
          {'path' in request ? `POST ${request.path}` : `Page handler ${request.handler}`}
        </strong>
        {Object.entries('path' in request ? request.headers : {}).map(([header, value]) => (
          <p key={header} className={styles.note}>
            {header}: {value}
          </p>
        ))}
        <JsonView className={styles.body} text={body} maxLines={30} />
      </div>
      {request.kind === 'async' && (
        <p className={styles.note}>The host answers 202, and posts the result later.</p>
      )}
    </Section>
  );
}

export function Schemas({ inputSchema, outputSchema }: OperationPreview): ReactNode {
  return (
    <>
      <Schema title="Input schema" text={inputSchema} />
      {outputSchema ? (
        <Schema title="Return schema" text={outputSchema} />
      ) : (
        <Section title="Return schema" detail="any reply will do" />
      )}
    </>
  );
}
