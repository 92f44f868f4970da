import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { Button, CopyButton, Dialog, Notice, TextArea, TextField } from '../ui/index.ts';
import styles from './Host.module.css';
import type { Settings } from './use-host.ts';

const TITLE = 'Host settings';

interface DialogProps {
  settings: Settings | undefined;
  error: Error | null;
  onClose: () => void;
}

export function HostSettingsDialog({ settings, error, onClose }: DialogProps): ReactNode {
  if (settings) return <SettingsForm settings={settings} onClose={onClose} />;
  return (
    error && (
      <Dialog title={TITLE} onClose={onClose}>
        <Notice tone="danger">{error.message}</Notice>
      </Dialog>
    )
  );
}

function SettingsForm({
  settings,
  onClose,
}: {
  settings: Settings;
  onClose: () => void;
}): ReactNode {
  const [url, setUrl] = useState(settings.url);
  const [endUser, setEndUser] = useState(settings.endUser);
  const [windowSeconds, setWindowSeconds] = useState(String(settings.windowSeconds));
  const [replyPort, setReplyPort] = useState(String(settings.replyPort));
  const [headers, setHeaders] = useState<string>();
  const save = useAction('host.configure', { onSuccess: onClose });
  const baseUrl = `confiqure.base-url=${settings.baseUrl.replace(/\d+$/, replyPort)}`;
  const keptHeaders = headers === undefined ? settings.headerNames : [];

  return (
    <Dialog
      title={TITLE}
      description="Your own application, for this project’s live calls. Nothing here is written to the project."
      onClose={onClose}
      onSubmit={() =>
        save.mutate({
          url,
          endUser,
          headers,
          windowSeconds: Number(windowSeconds),
          replyPort: Number(replyPort),
        })
      }
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" busy={save.isPending}>
            Save
          </Button>
        </>
      }
    >
      <TextField mono required label="Address" value={url} onValueChange={setUrl} />
      <TextField
        mono
        label="Send as end user"
        placeholder="The conversation’s own"
        value={endUser}
        onValueChange={setEndUser}
      />
      <TextArea
        mono
        rows={2}
        className={styles.masked}
        label="Your own headers"
        placeholder="Authorization: Bearer …"
        hint="One a line. They stay in memory, for this address only. To have them at every start, set TOOLCLASS_HOST_HEADERS."
        value={headers ?? ''}
        onValueChange={setHeaders}
      />
      {keptHeaders.length > 0 && (
        <p className={styles.row}>
          Now sent: <code>{keptHeaders.join(', ')}</code>
          <Button variant="link" onClick={() => setHeaders('')}>
            Forget those typed here
          </Button>
        </p>
      )}
      <div className={styles.columns}>
        <TextField
          required
          type="number"
          min={1}
          label="Seconds to wait for a reply"
          value={windowSeconds}
          onValueChange={setWindowSeconds}
        />
        <TextField
          required
          type="number"
          min={1}
          max={65_535}
          label="Port for async replies"
          value={replyPort}
          onValueChange={setReplyPort}
        />
      </div>
      <Notice action={<CopyButton text={baseUrl} label="Copy the setting" />}>
        <p>
          For async operations, the host needs any <code>confiqure.api-key</code>, and
        </p>
        <code>{baseUrl}</code>
      </Notice>
      {save.error && (
        <div role="alert">
          <Notice tone="danger">{save.error.message}</Notice>
        </div>
      )}
    </Dialog>
  );
}
