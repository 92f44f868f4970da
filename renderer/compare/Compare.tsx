import { useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useCall } from '../api/hooks.ts';
import { Button, countOf, Dialog, ErrorState, LoadingState, TextField } from '../ui/index.ts';
import styles from './Compare.module.css';
import { Comparison } from './Comparison.tsx';

const LISTED = 30;

/** Asks for a second session, and shows the two side by side. */
export function Compare({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const [otherId, setOtherId] = useState<number>();
  return (
    <Dialog title={otherId === undefined ? 'Compare with…' : 'Comparison'} onClose={onClose}>
      {otherId === undefined ? (
        <SessionChoice except={id} onChoose={setOtherId} />
      ) : (
        <Loaded ids={[id, otherId]} onLeave={onClose} />
      )}
    </Dialog>
  );
}

function SessionChoice({
  except,
  onChoose,
}: {
  except: number;
  onChoose: (id: number) => void;
}): ReactNode {
  const [query, setQuery] = useState('');
  const { data, error } = useCall('session.list', { query, limit: LISTED }, { keepPrevious: true });
  const sessions = data?.sessions.filter(({ id }) => id !== except);
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);

  function handleKey(event: KeyboardEvent): void {
    const isEnterInField = event.key === 'Enter' && event.target === field.current;
    const step = event.key === 'ArrowDown' || isEnterInField ? 1 : event.key === 'ArrowUp' && -1;
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const stops = [field.current, ...(list.current?.querySelectorAll('button') ?? [])];
    stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  }

  return (
    <>
      <TextField
        ref={field}
        onKeyDown={handleKey}
        hideLabel
        label="Search sessions"
        placeholder="Search sessions"
        value={query}
        onValueChange={setQuery}
      />
      {error && <ErrorState error={error} />}
      {sessions?.length === 0 && <p className={styles.note}>No other session matches.</p>}
      <ul ref={list} className={styles.choices}>
        {sessions?.map(({ id, title, counts }) => (
          <li key={id}>
            <Button variant="ghost" onClick={() => onChoose(id)} onKeyDown={handleKey}>
              <span className={styles.name}>{title}</span>
              <span className={styles.note}>{countOf(counts.calls, 'call')}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Loaded({ ids, onLeave }: { ids: [number, number]; onLeave: () => void }): ReactNode {
  const left = useCall('session.get', { id: ids[0] });
  const right = useCall('session.get', { id: ids[1] });
  const error = left.error ?? right.error;
  if (error) return <ErrorState error={error} />;
  if (left.data === null || right.data === null)
    return <ErrorState error="One of the sessions is no longer in the library." />;
  if (!left.data || !right.data) return <LoadingState />;
  return <Comparison left={left.data} right={right.data} onLeave={onLeave} />;
}
