import type { ReactNode } from 'react';
import type { HostRun } from '../../app/api/host/runs.ts';
import type { ReplayedCall } from '../../app/host/live-replay.ts';
import { useAction } from '../api/hooks.ts';
import { rangeOfPointer } from '../conversation/pointer-range.ts';
import { StatusBadge } from '../conversation/StatusBadge.tsx';
import { REPLY_STATUSES } from '../conversation/wording.ts';
import type { Status } from '../conversation/wording.ts';
import { Button, JsonView, Notice, SEVERITY_TONES, Spinner, toastError } from '../ui/index.ts';
import { Differences } from './Differences.tsx';
import { ExchangeView, timingOf } from './ExchangeView.tsx';
import styles from './Host.module.css';

const WAITING_FOR = {
  sending: 'Waiting for the host…',
  card: 'Waiting for your answer to the card…',
  awaiting_reply: 'The host took the call. Waiting for its reply…',
};

export function RunView({ run }: { run: HostRun }): ReactNode {
  const cancel = useAction('host.cancel', { onError: toastError });
  if (run.stage === 'done') return <Outcome outcome={run.outcome} startedAt={run.startedAt} />;
  if (run.stage === 'failed') return <Notice tone="danger">{run.message}</Notice>;
  return (
    <p className={styles.row}>
      <Spinner />
      {WAITING_FOR[run.stage]}
      <Button size="small" onClick={() => cancel.mutate({ slot: run.slot })}>
        Cancel the call
      </Button>
    </p>
  );
}

function Outcome({ outcome, startedAt }: { outcome: ReplayedCall; startedAt: number }): ReactNode {
  const { call, trace, checks, exchange, failure, differences } = outcome;
  const liveFindings = trace.findings.filter(
    ({ step, code }) => step === 'reply' || (step === 'hostChecks' && code !== 'not_recorded'),
  );
  const fault = liveFindings.find(({ code }) => code === 'unexpected_shape');
  const reply = failure ? undefined : call.result?.text;
  return (
    <>
      <p className={styles.row}>
        <StatusBadge {...statusOf(outcome)} />
        {exchange && <span>{timingOf(exchange)}</span>}
        <span className={styles.note}>at {new Date(startedAt).toLocaleTimeString()}</span>
      </p>
      {failure && (
        <Notice tone="danger">
          <p>
            <strong>{failure.message}</strong>
          </p>
          <p>{failure.advice}</p>
        </Notice>
      )}
      {liveFindings.map(({ severity, path, message }, index) => (
        <Notice key={index} tone={SEVERITY_TONES[severity]}>
          {path && <code>{path}</code>} {message}
        </Notice>
      ))}
      {reply && (
        <JsonView
          boxed
          text={reply}
          maxLines={30}
          highlight={fault && rangeOfPointer(reply, fault.path)}
        />
      )}
      {differences && !failure && <Differences differences={differences} />}
      {checks.map((check, index) => (
        <ExchangeView key={index} title="Host check" exchange={check} />
      ))}
      {exchange && <ExchangeView title="Request and response" exchange={exchange} />}
    </>
  );
}

function statusOf({ trace, failure, exchange }: ReplayedCall): Status {
  if (failure) return { label: exchange ? 'The call failed' : 'Not sent', tone: 'danger' };
  if (trace.verdict === 'rejected') return { label: 'Refused, so not sent', tone: 'danger' };
  if (trace.verdict === 'unconfirmed') return { label: 'Declined, so not sent', tone: 'warning' };
  return REPLY_STATUSES[trace.reply];
}
