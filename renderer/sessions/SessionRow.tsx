import { Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedSession, SessionCounts, SessionFilter } from '../../app/store/session.ts';
import { Badge, countOf, StatusIcon, VERDICTS } from '../ui/index.ts';
import styles from './Library.module.css';

const MAX_TAGS = 2;
const TIME = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });
const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
const DAY_MS = 24 * 60 * 60 * 1000;

function whenOf(time: number): string {
  return (Date.now() - time < DAY_MS ? TIME : DAY).format(time);
}

interface SessionRowProps {
  /** Undefined while its page is on the way. */
  session: ListedSession | undefined;
  filter: SessionFilter;
}

export function SessionRow({ session, filter }: SessionRowProps): ReactNode {
  if (!session) return <span className={styles.placeholder} role="img" aria-label="Loading" />;
  const { title, tags, counts, createdAt, match, project } = session;
  const facts = [
    filter.allProjects && project?.split(/[\\/]/).at(-1),
    countOf(counts.calls, 'call'),
    counts.faults > 0 && countOf(counts.faults, 'fault'),
    counts.unconfirmed > 0 && `${counts.unconfirmed} unconfirmed`,
  ];
  return (
    <div className={styles.row}>
      <Outcome counts={counts} />
      <span className={styles.title}>{title}</span>
      <span className={styles.time}>{whenOf(createdAt)}</span>
      <span className={styles.facts}>
        <span>{(filter.query && match?.snippet) || facts.filter(Boolean).join(' · ')}</span>
        {tags.slice(0, MAX_TAGS).map((tag) => (
          <Badge key={tag}>#{tag}</Badge>
        ))}
      </span>
    </div>
  );
}

function Outcome({ counts }: { counts: SessionCounts }): ReactNode {
  if (counts.faults > 0) return <StatusIcon tone="danger" label="Has faults" />;
  if (counts.unconfirmed > 0) return <StatusIcon {...VERDICTS.unconfirmed} />;
  if (counts.calls === 0) return <StatusIcon tone="neutral" icon={Circle} />;
  return <StatusIcon tone="success" label="Clean" />;
}
