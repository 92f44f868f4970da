import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { CallTrace, Finding } from '../../app/engine/trace.ts';
import { Notice, Section, SEVERITY_TONES, StatusIcon } from '../ui/index.ts';
import { bySeverity } from './argument-rows.ts';
import styles from './Inspector.module.css';
import { SpanLink } from './links.tsx';
import { useFirstItems } from './use-first-items.tsx';
import { FINDING_LABELS, HINT_WORDING, placeOf, preview } from './wording.ts';

interface FindingsProps {
  call: CallTrace;
  conversation: Conversation;
}

export function Findings({ call, conversation }: FindingsProps): ReactNode {
  const [findings, showAll] = useFirstItems(bySeverity(call.findings), 8);
  if (findings.length === 0) return null;
  return (
    <Section title="Findings" detail={call.findings.length}>
      <ul className={styles.list} aria-label="Findings">
        {findings.map((finding, index) => (
          <FindingItem key={index} finding={finding} conversation={conversation} />
        ))}
      </ul>
      {showAll}
    </Section>
  );
}

interface FindingItemProps {
  finding: Finding;
  conversation: Conversation;
}

function FindingItem({ finding, conversation }: FindingItemProps): ReactNode {
  const { severity, code, path, step, message, hint, seenAt } = finding;
  return (
    <li className={styles.finding}>
      <StatusIcon tone={SEVERITY_TONES[severity]} label={severity} />
      <div>
        <p className={styles.line}>
          <strong>{FINDING_LABELS[code]}</strong>
          {path && <code>{preview(path)}</code>}
          {step === 'reply' && <span className={styles.muted}>in the reply</span>}
        </p>
        <p>{message}</p>
        {hint && <p className={styles.muted}>{HINT_WORDING[hint].advice}</p>}
        {seenAt && <SpanLink span={seenAt}>{placeOf(seenAt, conversation)}</SpanLink>}
      </div>
    </li>
  );
}

export function Expectation({ call: { unmet = [] } }: { call: CallTrace }): ReactNode {
  if (unmet.length === 0) return null;
  return (
    <Section title="Not as the scenario expects">
      {unmet.map((difference) => (
        <Notice key={difference} tone="danger">
          {difference}
        </Notice>
      ))}
    </Section>
  );
}
