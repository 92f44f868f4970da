import { Fragment, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { CallResult } from '../../app/conversation/conversation.ts';
import type { CallRequest, CallTrace } from '../../app/engine/trace.ts';
import { CopyButton, JsonView, Notice, Section } from '../ui/index.ts';
import styles from './Inspector.module.css';
import { rangeOfPointer } from './pointer-range.ts';
import { StatusBadge } from './StatusBadge.tsx';
import { REPLY_STATUSES } from './wording.ts';

const ROUTES: Record<CallRequest['kind'], string> = {
  server: 'to the host',
  async: 'to the host, which answers later',
  browser: 'to a handler in the page',
  function: 'no route is declared',
};

export function Request({ call: { request, verdict } }: { call: CallTrace }): ReactNode {
  if (!request) {
    return (
      <Section title="Request">
        <p className={styles.note}>
          {verdict === 'unconfirmed'
            ? 'Nothing is sent without the user’s yes.'
            : 'Nothing is sent: one error stops the whole call.'}
        </p>
      </Section>
    );
  }
  return (
    <Section
      title="Request"
      detail={ROUTES[request.kind]}
      actions={<CopyButton text={request.body} label="Copy the body" />}
    >
      <div className={styles.code}>
        {'handler' in request && <strong>{request.handler}</strong>}
        {'path' in request && (
          <>
            <strong>POST {request.path}</strong>
            <dl className={styles.pairs}>
              {Object.entries(request.headers).map(([name, value]) => (
                <Fragment key={name}>
                  <dt>{name}:</dt>
                  <dd>{value}</dd>
                </Fragment>
              ))}
            </dl>
          </>
        )}
        <JsonView className={styles.body} text={request.body} maxLines={30} />
      </div>
    </Section>
  );
}

interface ReplyProps {
  call: CallTrace;
  result: CallResult;
}

export function Reply({ call, result }: ReplyProps): ReactNode {
  const fault = call.findings.find(({ code }) => code === 'unexpected_shape');
  const highlight = useMemo(
    () => fault && rangeOfPointer(result.text, fault.path),
    [fault, result],
  );
  return (
    <Section
      title="Reply"
      detail={<StatusBadge {...REPLY_STATUSES[call.reply]} />}
      actions={<CopyButton text={result.text} label="Copy the reply" />}
    >
      {fault && (
        <p className={styles.note}>
          The chat is told only that the shape was unexpected, and sees none of this.
        </p>
      )}
      {call.reply === 'ok' && call.replyType === undefined && (
        <p className={styles.note}>No return type is declared, so any reply will do.</p>
      )}
      {call.verdict !== 'accepted' && (
        <p className={styles.note}>
          The recording has this reply, though the call is not sent here.
        </p>
      )}
      {result.pairingInferred && (
        <Notice>The recording does not say which call this answers; it was paired by order.</Notice>
      )}
      <JsonView boxed text={result.text} maxLines={30} highlight={highlight} />
    </Section>
  );
}
