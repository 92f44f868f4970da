import type { Command } from '../shell/command.ts';
import { openHostSettings } from './use-host.ts';

export const commands: Command[] = [
  { id: 'host.settings', title: 'Host settings…', menu: 'File', run: openHostSettings },
  { id: 'host.send', title: 'Send the call to the host…' },
];
