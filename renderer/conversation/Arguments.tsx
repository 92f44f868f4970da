import { Braces, Minus } from 'lucide-react';
import { useContext, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { ArgumentTrace, CallTrace } from '../../app/engine/trace.ts';
import {
  classNames,
  CopyButton,
  IconButton,
  JsonView,
  Section,
  SEVERITY_TONES,
  StatusIcon,
} from '../ui/index.ts';
import styles from './Arguments.module.css';
import { argumentRowsOf } from './argument-rows.ts';
import type { ArgumentRow } from './argument-rows.ts';
import { ShowSpanContext, SourceLink, SpanLink } from './links.tsx';
import { useFirstItems } from './use-first-items.tsx';
import { FINDING_LABELS, HINT_WORDING, placeOf, preview } from './wording.ts';
import type { Status } from './wording.ts';

const CHECKS: Record<ArgumentTrace['grounding'], Status> = {
  grounded: { label: 'Grounded', tone: 'success' },
  ungrounded: { label: 'Ungrounded', tone: 'warning' },
  exempt: { label: 'Valid', tone: 'success' },
  unknown: { label: 'Origin unknown', tone: 'neutral' },
  skipped: { label: 'Not checked', tone: 'neutral' },
};

interface ArgumentsProps {
  call: CallTrace;
  conversation: Conversation;
  /** The model's own text. */
  raw: string;
}

export function Arguments({ call, conversation, raw }: ArgumentsProps): ReactNode {
  const allRows = useMemo(() => argumentRowsOf(call), [call]);
  const [rows, showMore] = useFirstItems(allRows, 40);
  const [chosen, setChosen] = useState<ArgumentRow>();
  const [wantsRaw, setWantsRaw] = useState(false);
  const actions = (
    <>
      {rows.length > 0 && (
        <IconButton
          size="small"
          icon={Braces}
          label="Show as the model sent them"
          aria-pressed={wantsRaw}
          onClick={() => setWantsRaw(!wantsRaw)}
        />
      )}
      <CopyButton text={raw} label="Copy the arguments" />
    </>
  );

  return (
    <Section title="Arguments" detail={`grounding: ${call.policy}`} actions={actions}>
      {wantsRaw || rows.length === 0 ? (
        <JsonView boxed text={raw.trim() || '{}'} maxLines={40} />
      ) : (
        <>
          <table className={styles.table} aria-label="Arguments">
            <thead>
              <tr>
                <th>Name and type</th>
                <th>Sent → canonical</th>
                <th>Check and evidence</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <Row
                  key={index}
                  row={row}
                  conversation={conversation}
                  isChosen={row === chosen}
                  onChoose={() => setChosen(row)}
                />
              ))}
            </tbody>
          </table>
          {showMore}
        </>
      )}
    </Section>
  );
}

interface RowProps {
  row: ArgumentRow;
  conversation: Conversation;
  isChosen: boolean;
  onChoose: () => void;
}

function Row({ row, conversation, isChosen, onChoose }: RowProps): ReactNode {
  const { argument, finding, span } = row;
  const showSpan = useContext(ShowSpanContext);
  const check = finding
    ? { label: FINDING_LABELS[finding.code], tone: SEVERITY_TONES[finding.severity] }
    : CHECKS[argument.grounding];
  const hint = finding?.hint && HINT_WORDING[finding.hint].label;
  const choose = (): void => {
    onChoose();
    if (span) showSpan?.(span);
  };

  return (
    // The keyboard reaches it through the evidence link, whose click bubbles here.
    <tr
      className={classNames(isChosen && styles.chosen, span && showSpan && styles.linked)}
      onClick={choose}
    >
      <th scope="row">
        <code className={styles.name}>{preview(argument.path.slice(1)) || '(all)'}</code>
        <div className={styles.below}>
          {argument.isKey && 'key: '}
          <SourceLink location={argument.location}>{argument.type ?? 'not declared'}</SourceLink>
        </div>
      </th>
      <td>
        <Values argument={argument} />
      </td>
      <td>
        <div className={styles.check}>
          <StatusIcon tone={check.tone} icon={check.tone === 'neutral' ? Minus : undefined} />
          {check.label}
        </div>
        <div className={styles.below}>
          {span ? <SpanLink span={span}>{hint ?? placeOf(span, conversation)}</SpanLink> : hint}
          {!span && !finding && argument.grounding === 'exempt' && 'Needs no evidence'}
        </div>
      </td>
    </tr>
  );
}

function Values({ argument: { sent, canonical } }: { argument: ArgumentTrace }): ReactNode {
  return (
    <>
      {sent === undefined ? (
        <span className={styles.below}>not sent</span>
      ) : (
        <JsonView dense text={sent} maxLines={2} />
      )}
      {canonical !== undefined && canonical !== sent && (
        <div className={styles.canonical}>
          <span role="img" aria-label="becomes">
            →
          </span>
          <JsonView dense text={canonical} maxLines={2} />
        </div>
      )}
    </>
  );
}
