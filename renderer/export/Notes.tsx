import type { ReactNode } from 'react';
import type { Note } from '../../app/export/notes.ts';
import { useFirstItems } from '../conversation/use-first-items.tsx';
import styles from './Export.module.css';
import { PlaceLink } from './PlaceLink.tsx';

export function Notes({ label, notes }: { label: string; notes: Note[] }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {notes.map((note) => (
        <NoteItem key={note.message} {...note} />
      ))}
    </ul>
  );
}

function NoteItem({ message, places }: Note): ReactNode {
  const [shown, more] = useFirstItems(places, 8);
  return (
    <li className={styles.item}>
      <p>{message}</p>
      <div className={styles.places}>
        {shown.map((place) => (
          <PlaceLink key={place.name} {...place} />
        ))}
        {more}
      </div>
    </li>
  );
}
