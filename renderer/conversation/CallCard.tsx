import { ArrowLeft, ArrowRight, Clock, ShieldQuestion } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallResult } from '../../app/conversation/conversation.ts';
import type { CallTrace, Span } from '../../app/engine/trace.ts';
import { Badge, classNames, countOf, JsonView, VerdictBadge } from '../ui/index.ts';
import styles from './CallCard.module.css';
import { FunctionName } from './FunctionName.tsx';
import type { CallRow, Row } from './rows.ts';
import { StatusBadge } from './StatusBadge.tsx';
import type { TranscriptProps } from './transcript-props.ts';
import { CARD_STATUSES, FINDING_LABELS, preview, REPLY_STATUSES } from './wording.ts';

const MAX_ERRORS = 3;

type CardProps<Kind> = TranscriptProps & { row: Kind; lit: Span | undefined };

export function CallCard({ row, lit, renderCardActions, ...props }: CardProps<CallRow>): ReactNode {
  const { event, call, isAnsweredLate } = row;
  const callsMeanwhile = event.result?.delay ?? 0;
  return (
    <Card row={row} badges={call && <CallBadges call={call} />} {...props}>
      <Part icon={ArrowRight} name="Arguments">
        <JsonView dense text={event.arguments.trim() || '{}'} maxLines={6} />
      </Part>
      {call && <Errors call={call} />}
      {call?.card && (
        <Part icon={ShieldQuestion} name="Confirmation card">
          <div className={styles.confirmation}>
            <p>{call.card.text}</p>
            {renderCardActions?.(call) || <StatusBadge {...CARD_STATUSES[call.card.outcome]} />}
          </div>
        </Part>
      )}
      {isAnsweredLate ? (
        <Part icon={Clock} name="Result">
          <p className={styles.note}>The result arrives further down.</p>
        </Part>
      ) : (
        event.result && (
          <Result result={event.result} call={call} lit={lit}>
            {callsMeanwhile > 0 && (
              <p className={styles.note}>Arrived after {countOf(callsMeanwhile, 'more call')}</p>
            )}
          </Result>
        )
      )}
    </Card>
  );
}

export function LateResultCard({
  row,
  lit,
  ...props
}: CardProps<Extract<Row, { kind: 'lateResult' }>>): ReactNode {
  return (
    <Card row={row} badges={<Badge>Result</Badge>} {...props}>
      <Result result={row.result} call={row.call} lit={lit} />
    </Card>
  );
}

function Card({
  row: { index, event },
  badges,
  selectedEvent,
  onSelectCall,
  children,
}: Pick<TranscriptProps, 'selectedEvent' | 'onSelectCall'> & {
  row: Pick<CallRow, 'index' | 'event'>;
  badges: ReactNode;
  children: ReactNode;
}): ReactNode {
  const isSelected = index === selectedEvent;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the heading is its button
    <div
      className={classNames(styles.card, isSelected && styles.selected)}
      onClick={() => isSelected || onSelectCall(index)}
    >
      <button
        type="button"
        className={styles.heading}
        data-call-heading
        aria-current={isSelected || undefined}
      >
        <FunctionName name={event.function} />
        <span className={styles.badges}>{badges}</span>
      </button>
      {children}
    </div>
  );
}

function CallBadges({ call }: { call: CallTrace }): ReactNode {
  const warnings = call.findings.filter(({ severity }) => severity === 'warning').length;
  return (
    <>
      {warnings > 0 && <span className={styles.note}>{countOf(warnings, 'warning')}</span>}
      {Boolean(call.unmet?.length) && <StatusBadge tone="danger" label="Not as expected" />}
      <VerdictBadge verdict={call.verdict} />
    </>
  );
}

function Errors({ call }: { call: CallTrace }): ReactNode {
  const errors = call.findings.filter(
    ({ severity, step }) => severity === 'error' && step !== 'reply',
  );
  if (errors.length === 0) return null;
  return (
    <div className={styles.errors}>
      {errors.slice(0, MAX_ERRORS).map(({ code, path }, index) => (
        <span key={index}>
          {FINDING_LABELS[code]} <code>{preview(path)}</code>
        </span>
      ))}
      {errors.length > MAX_ERRORS && <span>and {errors.length - MAX_ERRORS} more</span>}
    </div>
  );
}

interface ResultProps {
  result: CallResult;
  call: CallTrace | undefined;
  lit: Span | undefined;
  children?: ReactNode;
}

function Result({ result, call, lit, children }: ResultProps): ReactNode {
  const hasFailed = call?.reply === 'unexpected_shape' || call?.reply === 'error';
  return (
    <Part icon={ArrowLeft} name="Result">
      <div className={styles.result}>
        {children}
        {hasFailed && <StatusBadge {...REPLY_STATUSES[call.reply]} />}
        {result.text === '' ? (
          <p className={styles.note}>Empty</p>
        ) : (
          <JsonView dense text={result.text} maxLines={6} highlight={lit} />
        )}
      </div>
    </Part>
  );
}

interface PartProps {
  icon: LucideIcon;
  name: string;
  children: ReactNode;
}

function Part({ icon: Icon, name, children }: PartProps): ReactNode {
  return (
    <div className={styles.part}>
      <span role="img" aria-label={name} title={name}>
        <Icon />
      </span>
      {children}
    </div>
  );
}
