import { CircleX, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../api/hooks.ts';
import { Button, countOf, Menu, MenuItem, Spinner, toastError } from '../ui/index.ts';
import { CardDialog } from './CardDialog.tsx';
import { HostSettingsDialog } from './HostSettingsDialog.tsx';
import { openHostSettings, useHostSettings, useSettingsDialog } from './use-host.ts';

/** The host, the calls under way and their cards stay within reach on every screen. */
export default function HostStatus(): ReactNode {
  const { data: settings, error } = useHostSettings();
  const { data: pending = [] } = useCall('host.pending', {}, { refreshOn: ['host.runChanged'] });
  const cancel = useAction('host.cancel', { onError: toastError });
  const { isOpen } = useSettingsDialog();
  const asking = pending.find((run) => run.stage === 'card');

  return (
    <>
      {pending.length > 0 && (
        <Menu
          trigger={
            <Button variant="ghost" size="small">
              <Spinner />
              {countOf(pending.length, 'live call')}
            </Button>
          }
        >
          {pending.map(({ slot, function: name }) => (
            <MenuItem key={slot} icon={CircleX} onSelect={() => cancel.mutate({ slot })}>
              Cancel {name}
            </MenuItem>
          ))}
        </Menu>
      )}
      <Button variant="ghost" size="small" icon={Server} onClick={openHostSettings}>
        Host{settings && `: ${settings.url.replace('http://', '')}`}
      </Button>
      {isOpen && (
        <HostSettingsDialog
          settings={settings}
          error={error}
          onClose={() => useSettingsDialog.setState({ isOpen: false })}
        />
      )}
      {asking && <CardDialog key={asking.slot} run={asking} />}
    </>
  );
}
