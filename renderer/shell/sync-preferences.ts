import { messageOf } from '../../app/user-error.ts';
import { call } from '../api/client.ts';
import { toast } from '../ui/index.ts';
import { usePreferences } from '../ui/preferences.ts';

/** Loads the remembered preferences, and from then on saves each change. */
export async function syncPreferences(): Promise<void> {
  usePreferences.setState((await call('preferences.read', {}).catch(warnOnce)) ?? {});
  usePreferences.subscribe((now, before) => {
    const changes = Object.entries(now).filter(([key, value]) => value !== before[key]);
    if (changes.length > 0) call('preferences.update', Object.fromEntries(changes)).catch(warnOnce);
  });
}

let hasWarned = false;

function warnOnce(error: unknown): undefined {
  if (!hasWarned) toast(`The layout cannot be saved. ${messageOf(error)}`, { tone: 'warning' });
  hasWarned = true;
}
