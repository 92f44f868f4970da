import { Fragment } from 'react';
import type { ReactNode } from 'react';
import type { CallTrace, GateTrace, HostCheckTrace } from '../../app/engine/trace.ts';
import { JsonView, Section } from '../ui/index.ts';
import styles from './Inspector.module.css';
import { SourceLink, SpanLink } from './links.tsx';
import { wholeEvent } from './rows.ts';
import { StatusBadge } from './StatusBadge.tsx';
import { CARD_STATUSES } from './wording.ts';
import type { Status } from './wording.ts';

const GATE_STATUSES: Record<GateTrace['outcome'], Status> = {
  open: { label: 'Open', tone: 'success' },
  closed: { label: 'Closed', tone: 'danger' },
  not_recorded: { label: 'No record in this recording', tone: 'neutral' },
};

const HOST_CHECK_STATUSES: Record<HostCheckTrace['outcome'], Status> = {
  ok: { label: 'Passed', tone: 'success' },
  refused: { label: 'Refused', tone: 'danger' },
  corrected: { label: 'Corrected', tone: 'warning' },
  not_run: { label: 'Not run', tone: 'neutral' },
};

/** A section for each gate, one for the host's checks, and one for the card. */
export function Guards({ call: { gates, hostChecks, card } }: { call: CallTrace }): ReactNode {
  return (
    <>
      {gates.map((gate, index) => (
        <Gate key={index} gate={gate} />
      ))}
      {hostChecks.length > 0 && (
        <Section title="Host checks">
          <ul className={styles.list}>
            {hostChecks.map((check, index) => (
              <HostCheck key={index} check={check} />
            ))}
          </ul>
        </Section>
      )}
      {card && (
        <Section title="Confirmation" detail={<StatusBadge {...CARD_STATUSES[card.outcome]} />}>
          <p className={styles.quote}>{card.text}</p>
          {card.event !== undefined && (
            <p className={styles.line}>
              <SpanLink span={wholeEvent(card.event)}>Answered in a message</SpanLink>
            </p>
          )}
        </Section>
      )}
    </>
  );
}

function Gate({ gate }: { gate: GateTrace }): ReactNode {
  const { object, requires, outcome, operands, event, location } = gate;
  return (
    <Section
      title={
        <>
          Gate on <SourceLink location={location}>{object}</SourceLink>
        </>
      }
      detail={<StatusBadge {...GATE_STATUSES[outcome]} />}
    >
      <pre className={styles.code}>{requires}</pre>
      <dl className={styles.pairs}>
        {operands.map(({ path, value }) => (
          <Fragment key={path}>
            <dt>{path}</dt>
            <dd>
              <JsonView text={value} maxLines={3} />
            </dd>
          </Fragment>
        ))}
      </dl>
      <p className={styles.line}>
        {event === undefined ? (
          outcome !== 'not_recorded' && (
            <span className={styles.muted}>There is no record yet, so every value is null.</span>
          )
        ) : (
          <SpanLink span={wholeEvent(event)}>Read from the latest record</SpanLink>
        )}
      </p>
    </Section>
  );
}

function HostCheck({ check }: { check: HostCheckTrace }): ReactNode {
  const { className, method, path, outcome } = check;
  return (
    <li className={styles.line}>
      <StatusBadge {...HOST_CHECK_STATUSES[outcome]} />
      <code>
        {className}.{method}
      </code>
      <span className={styles.muted}>on {path ? <code>{path}</code> : 'the whole request'}</span>
    </li>
  );
}
