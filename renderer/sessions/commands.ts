import { MessagesSquare } from 'lucide-react';
import type { Command, ScreenInfo } from '../shell/command.ts';
import { defineDestination } from '../shell/navigation.ts';

export const screen: ScreenInfo = { title: 'Sessions', icon: MessagesSquare, order: 1 };

const { open, useRequests } = defineDestination<'import' | 'overview'>('sessions');
export const useViewRequests = useRequests;

export const IMPORT: Command = {
  id: 'sessions.import',
  title: 'Import recordings…',
  shortcut: 'Mod+I',
  menu: 'File',
  run: () => open('import'),
};

export const SEARCH: Command = { id: 'sessions.search', title: 'Search sessions', shortcut: '/' };

export const EDIT: Command = {
  id: 'session.edit',
  title: 'Rename, tag or add a note…',
  shortcut: 'F2',
};

export const DELETE: Command = { id: 'session.delete', title: 'Delete session' };

export const EXPORTS = {
  scenario: { id: 'session.exportScenario', title: 'Export as a scenario' },
  openai: { id: 'session.exportOpenAi', title: 'Export as OpenAI messages' },
  anthropic: { id: 'session.exportAnthropic', title: 'Export as Anthropic messages' },
} satisfies Record<string, Command>;

export const commands: Command[] = [
  IMPORT,
  SEARCH,
  {
    id: 'sessions.overview',
    title: 'Show what fails most',
    menu: 'View',
    run: () => open('overview'),
  },
  EDIT,
  ...Object.values(EXPORTS),
  DELETE,
];
