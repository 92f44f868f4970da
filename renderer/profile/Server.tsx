import { Play, Square } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { ServerStatus } from '../../app/api/profile/service.ts';
import { DEFAULT_SANDBOX_PORT } from '../../app/profile/sandbox/default-port.ts';
import { useAction } from '../api/hooks.ts';
import { openSession } from '../shell/navigation.ts';
import { Button, countOf, Notice, Section, TextField, toastError } from '../ui/index.ts';
import { CodeToCopy } from './CodeToCopy.tsx';
import styles from './Profile.module.css';
import { useServer } from './use-server.ts';

export function Server(): ReactNode {
  const server = useServer();
  const [port, setPort] = useState(String(DEFAULT_SANDBOX_PORT));
  const start = useAction('sandbox.start');
  const stop = useAction('sandbox.stop', { onError: toastError });
  const isPort = /^\d+$/.test(port) && Number(port) <= 65_535;
  const button = (
    <Button
      size="small"
      variant={server ? 'default' : 'primary'}
      icon={server ? Square : Play}
      disabled={!server && !isPort}
      onClick={() => (server ? stop.mutate({}) : start.mutate({ port: Number(port) }))}
    >
      {server ? 'Stop' : 'Serve'}
    </Button>
  );
  return (
    <Section title="For Configure’s SDK" actions={button}>
      {server ? (
        <Serving {...server} />
      ) : (
        <TextField
          label="Loopback port"
          inputMode="numeric"
          value={port}
          onValueChange={setPort}
          hint="Your application sets baseUrl, and its calls are kept as a session."
          error={isPort ? start.error?.message : 'A port is a number from 0 to 65535.'}
        />
      )}
    </Section>
  );
}

function Serving({ address, calls, latest, problem }: ServerStatus): ReactNode {
  return (
    <div className={styles.stack}>
      <CodeToCopy text={`baseUrl: "${address}"`} label="Copy the option" />
      <p className={styles.line}>
        {latest
          ? `${countOf(calls, 'call')}, the latest`
          : 'No call yet. Any key and token will do.'}
        {latest && (
          <Button variant="link" onClick={() => openSession(latest.session, latest.event)}>
            {latest.function}
          </Button>
        )}
      </p>
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}
