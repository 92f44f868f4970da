import type { ReactNode } from 'react';
import type { Difference } from '../../app/host/difference.ts';
import { useFirstItems } from '../conversation/use-first-items.tsx';
import { countOf, JsonView } from '../ui/index.ts';
import styles from './Host.module.css';

export function Differences({ differences }: { differences: Difference[] }): ReactNode {
  const [shown, showAll] = useFirstItems(differences, 10);
  if (differences.length === 0)
    return <p className={styles.note}>The same as the recorded reply.</p>;
  return (
    <>
      <table className={styles.differences}>
        <caption>{countOf(differences.length, 'difference')} from the recorded reply</caption>
        <thead>
          <tr>
            <th scope="col">At</th>
            <th scope="col">Recorded</th>
            <th scope="col">Live</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ path, recorded, live }) => (
            <tr key={path}>
              <th scope="row">{path ? <code>{path}</code> : 'The whole reply'}</th>
              <Side text={recorded} />
              <Side text={live} />
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </>
  );
}

function Side({ text }: { text: string | undefined }): ReactNode {
  return (
    <td>
      {text === undefined ? (
        <span className={styles.note}>absent</span>
      ) : (
        <JsonView text={text} maxLines={4} />
      )}
    </td>
  );
}
