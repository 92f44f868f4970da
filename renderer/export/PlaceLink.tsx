import type { ReactNode } from 'react';
import type { Place } from '../../app/export/notes.ts';
import { openSource } from '../shell/navigation.ts';
import { Button } from '../ui/index.ts';
import styles from './Export.module.css';

/** A name that opens its source, where it has one. */
export function PlaceLink({ name, location }: Place): ReactNode {
  if (!location) return <span className={styles.place}>{name}</span>;
  return (
    <Button variant="link" className={styles.place} onClick={() => openSource(location)}>
      {name}
    </Button>
  );
}
