import { Box } from 'lucide-react';
import type { Command, ScreenInfo } from '../shell/command.ts';

export const screen: ScreenInfo = { title: 'Sandbox', icon: Box, order: 5 };

export const CHOOSE_PROFILE_TOOLS: Command = {
  id: 'profile.chooseTools',
  title: 'Choose profile tools…',
  menu: 'File',
  screen: 'contracts',
};

export const RESET_SANDBOX: Command = { id: 'sandbox.reset', title: 'Reset the sandbox…' };

export const commands: Command[] = [CHOOSE_PROFILE_TOOLS, RESET_SANDBOX];
