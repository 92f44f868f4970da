import {
  Bot,
  CornerDownRight,
  Database,
  DoorOpen,
  Layers,
  ScrollText,
  User,
  Wrench,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageEvent, OpeningContext } from '../../app/conversation/conversation.ts';
import type { Span } from '../../app/engine/trace.ts';
import { classNames, JsonView, Notice, TextView } from '../ui/index.ts';
import { CallCard, LateResultCard } from './CallCard.tsx';
import { holdsSpan } from './rows.ts';
import type { Row } from './rows.ts';
import type { TranscriptProps } from './transcript-props.ts';
import styles from './Transcript.module.css';
import { preview } from './wording.ts';

const SPEAKERS: Record<MessageEvent['kind'], { name: string; icon: LucideIcon; lines: number }> = {
  user: { name: 'User', icon: User, lines: 16 },
  assistant: { name: 'Assistant', icon: Bot, lines: 16 },
  system: { name: 'System prompt', icon: ScrollText, lines: 3 },
};

export function TranscriptRow({ row, ...props }: { row: Row } & TranscriptProps): ReactNode {
  const { highlight, renderActions } = props;
  const lit = highlight && holdsSpan(row, highlight) ? highlight : undefined;
  const frame = { lit, actions: 'index' in row && renderActions?.(row.index) };

  switch (row.kind) {
    case 'context':
      return (
        <Entry icon={DoorOpen} name="Opening context" {...frame}>
          <ContextValues context={row.context} lit={lit} />
        </Entry>
      );
    case 'midway':
      return (
        <Notice tone="warning">
          This recording starts in mid-conversation. A value that is not found here may still have
          been seen earlier.
        </Notice>
      );
    case 'frame':
      return (
        <p className={styles.frame}>
          <Layers />
          <span>
            <code>{row.toolClass}</code> {row.isOpening ? 'is open from the start' : 'comes in'}
          </span>
        </p>
      );
    case 'message': {
      const { name, icon, lines } = SPEAKERS[row.event.kind];
      return (
        <Entry icon={icon} name={name} className={styles[row.event.kind]} {...frame}>
          <TextView
            className={styles.words}
            text={row.event.text}
            maxLines={lines}
            highlight={lit}
          />
        </Entry>
      );
    }
    case 'record':
      return (
        <Entry icon={Database} name="Record" {...frame}>
          <div className={styles.aside}>
            <p>
              Record of <code>{row.event.object}</code>
            </p>
            <JsonView dense text={row.event.values} maxLines={8} highlight={lit} />
          </div>
        </Entry>
      );
    case 'call':
      return (
        <Entry icon={Wrench} name="Call" {...frame}>
          <CallCard row={row} lit={lit} {...props} />
        </Entry>
      );
    case 'lateResult':
      return (
        <Entry icon={CornerDownRight} name="Late result" lit={lit}>
          <LateResultCard row={row} lit={lit} {...props} />
        </Entry>
      );
  }
}

interface EntryProps {
  icon: LucideIcon;
  name: string;
  lit: Span | undefined;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

function Entry({ icon: Icon, name, lit, actions, className, children }: EntryProps): ReactNode {
  return (
    <div className={classNames(styles.entry, lit && styles.lit, className)}>
      <span className={styles.speaker} role="img" aria-label={name} title={name}>
        <Icon />
      </span>
      {children}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

function ContextValues({ context, lit }: { context: OpeningContext; lit?: Span }): ReactNode {
  const { toolClass, endUser, client, intent, pageSummary } = context;
  const litIn = (field: string): Span | undefined =>
    lit && 'field' in lit && lit.field === field ? lit : undefined;
  const values = {
    'Tool class': toolClass && <code>{preview(toolClass)}</code>,
    'End user': endUser && <code>{preview(endUser)}</code>,
    Client: client,
    Intent: intent && <TextView text={intent} maxLines={4} highlight={litIn('intent')} />,
    Page: pageSummary && (
      <JsonView dense text={pageSummary} maxLines={6} highlight={litIn('pageSummary')} />
    ),
  };
  return (
    <dl className={classNames(styles.aside, styles.context)}>
      {Object.entries(values)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
