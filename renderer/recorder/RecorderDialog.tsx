import { useState } from 'react';
import type { ReactNode } from 'react';
import type { RecorderStatus } from '../../app/api/recorder/service.ts';
import { useAction, useCall } from '../api/hooks.ts';
import { FunctionName } from '../conversation/FunctionName.tsx';
import { openSession } from '../shell/navigation.ts';
import {
  Button,
  CopyButton,
  countOf,
  Dialog,
  Notice,
  TextField,
  toastError,
  usePreference,
} from '../ui/index.ts';

import styles from './Recorder.module.css';

interface DialogProps {
  onClose: () => void;
}

export function RecorderDialog({
  status,
  onClose,
}: DialogProps & { status?: RecorderStatus | null }): ReactNode {
  const { data: defaults } = useCall('recorder.defaults', {});
  if (status) return <Running status={status} onClose={onClose} />;
  return defaults && <Setup defaults={defaults} onClose={onClose} />;
}

function Setup({
  defaults,
  onClose,
}: DialogProps & { defaults: { forward: string; port: number } }): ReactNode {
  const [last, remember] = usePreference('recorder', defaults);
  const [forward, setForward] = useState(last.forward);
  const [port, setPort] = useState(String(last.port));
  // Only an address that passed is remembered: a refused one may hold a password.
  const start = useAction('recorder.start', { onSuccess: (_output, input) => remember(input) });
  return (
    <Dialog
      title="Record calls"
      description="The recorder stands between the chat engine and your application. It passes every request on unchanged, and keeps each call and reply, one session for each end user."
      onClose={onClose}
      onSubmit={() => start.mutate({ forward, port: Number(port) })}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={start.isPending}>
            Start recording
          </Button>
        </>
      }
    >
      <div className={styles.addresses}>
        <TextField
          label="Your application"
          mono
          required
          value={forward}
          onValueChange={setForward}
        />
        <TextField
          label="Recorder's port"
          mono
          required
          type="number"
          min={0}
          max={65_535}
          value={port}
          onValueChange={setPort}
        />
      </div>
      {start.error && (
        <div role="alert">
          <Notice tone="danger">{start.error.message}</Notice>
        </div>
      )}
    </Dialog>
  );
}

function Running({ status, onClose }: DialogProps & { status: RecorderStatus }): ReactNode {
  const { address, forward, calls, latest, problem } = status;
  const stop = useAction('recorder.stop', { onSuccess: onClose, onError: toastError });
  const command = `confiqure listen --forward ${address}`;
  function show(session: number): void {
    onClose();
    openSession(session);
  }
  return (
    <Dialog
      title="Recording"
      description={`Calls to ${address} go on to ${forward}. Run this, or point your tunnel there:`}
      onClose={onClose}
      footer={
        <>
          <Button variant="danger" busy={stop.isPending} onClick={() => stop.mutate({})}>
            Stop recording
          </Button>
          {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- else the copy button gets it, and its tooltip takes the first Escape */}
          <Button autoFocus variant="primary" onClick={onClose}>
            Keep recording
          </Button>
        </>
      }
    >
      <div className={styles.command}>
        <code>{command}</code>
        <CopyButton text={command} label="Copy the command" />
      </div>
      <div className={styles.latest} role="status">
        {latest ? `${countOf(calls, 'call')} so far. The latest:` : 'Waiting for the first call.'}
        {latest && (
          <Button variant="link" onClick={() => show(latest.session)}>
            <FunctionName name={latest.function} />
          </Button>
        )}
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Notice>
        A call that the hosted engine refuses never reaches your application, so it is not recorded.
      </Notice>
    </Dialog>
  );
}
