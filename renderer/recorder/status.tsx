import { CircleDot, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../api/hooks.ts';
import { Button, countOf } from '../ui/index.ts';
import { openRecorder, useRecorderDialog } from './commands.ts';
import styles from './Recorder.module.css';
import { RecorderDialog } from './RecorderDialog.tsx';

/** Also holds the recorder's dialog, since the status bar is on every screen. */
export default function RecorderStatusItem(): ReactNode {
  const { data: status } = useCall('recorder.status', {}, { refreshOn: ['recorder.changed'] });
  const { isOpen } = useRecorderDialog();
  return (
    <>
      {status && (
        <Button
          variant="ghost"
          size="small"
          icon={status.problem ? TriangleAlert : CircleDot}
          className={styles.live}
          onClick={openRecorder}
        >
          Recording: {countOf(status.calls, 'call')}
          {status.problem && ', with a problem'}
        </Button>
      )}
      {isOpen && (
        <RecorderDialog
          status={status}
          onClose={() => useRecorderDialog.setState({ isOpen: false })}
        />
      )}
    </>
  );
}
