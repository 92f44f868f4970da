import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SendPlan } from '../../app/api/host/plan.ts';
import type { CallInput } from '../../app/api/table.ts';
import { useAction, useCall } from '../api/hooks.ts';
import { Button, Dialog, JsonView, Notice, TextArea, TextField } from '../ui/index.ts';
import { Facts } from './Facts.tsx';
import styles from './Host.module.css';
import { ON_HOST_CHANGE, openHostSettings } from './use-host.ts';

interface SendDialogProps {
  slot: string;
  source: CallInput<'host.plan'>;
  onClose: () => void;
}

/** Says what would be sent, where and as whom, and takes what only the user can give. */
export function SendDialog({ slot, source, onClose }: SendDialogProps): ReactNode {
  const planning = useCall('host.plan', source, ON_HOST_CHANGE);
  const send = useAction('host.send', { onSuccess: onClose });
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const [pageResult, setPageResult] = useState('');
  if (!planning.isFetchedAfterMount) return null;

  const error = planning.error ?? send.error;
  const plan = planning.error ? undefined : planning.data;
  const isForPage = plan !== undefined && plan.url === undefined;
  return (
    <Dialog
      title={isForPage ? 'Answer as the page' : 'Send this call to the host?'}
      description={plan?.url && 'It runs for real, and even localhost may lead to production.'}
      onClose={onClose}
      onSubmit={() =>
        plan && send.mutate({ ...source, slot, hostUrl: plan.hostUrl, secrets, pageResult })
      }
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" disabled={!plan} busy={send.isPending}>
            {isForPage ? 'Check the result' : 'Send'}
          </Button>
        </>
      }
    >
      {plan && <Plan plan={plan} />}
      {plan?.secrets.map((reference) => (
        <TextField
          key={reference}
          required
          type="password"
          label={`Value of ${reference}`}
          hint="It goes into the body that is sent, and nowhere else."
          value={secrets[reference] ?? ''}
          onValueChange={(value) => setSecrets({ ...secrets, [reference]: value })}
        />
      ))}
      {isForPage && (
        <TextArea
          mono
          label="What the handler returns, as JSON"
          value={pageResult}
          onValueChange={setPageResult}
        />
      )}
      {error && (
        <div role="alert">
          <Notice tone="danger">{error.message}</Notice>
        </div>
      )}
    </Dialog>
  );
}

function Plan({ plan }: { plan: SendPlan }): ReactNode {
  const { request, url, hostUrl, endUser, headerNames, checks, needsCard, baseUrl } = plan;
  const reachesHost = url !== undefined || checks.length > 0;
  return (
    <>
      <Facts
        facts={{
          POST: url,
          Handler: 'handler' in request && request.handler,
          'End user': reachesHost && (endUser ?? 'none'),
          'Your headers': reachesHost && headerNames.join(', '),
          'Asked first': checks.length > 0 && `${checks.join(', ')}${url ? '' : ` at ${hostUrl}`}`,
          'The host must set': baseUrl && `confiqure.base-url=${baseUrl}`,
        }}
      />
      <JsonView boxed text={request.body} maxLines={14} />
      {reachesHost && (
        <p className={styles.row}>
          {needsCard && <span>A confirmation card follows.</span>}
          <Button variant="link" onClick={openHostSettings}>
            Change the host, end user or headers
          </Button>
        </p>
      )}
    </>
  );
}
