import type { Command } from '../shell/command.ts';

export const NEXT_CALL: Command = {
  id: 'call.next',
  title: 'Next call',
  shortcut: 'J',
  menu: 'Go',
};

export const PREVIOUS_CALL: Command = {
  id: 'call.previous',
  title: 'Previous call',
  shortcut: 'K',
  menu: 'Go',
};

export const NEXT_FAULT: Command = {
  id: 'fault.next',
  title: 'Next fault',
  shortcut: 'F8',
  menu: 'Go',
};

export const PREVIOUS_FAULT: Command = {
  id: 'fault.previous',
  title: 'Previous fault',
  shortcut: 'Shift+F8',
  menu: 'Go',
};

export const commands: Command[] = [NEXT_CALL, PREVIOUS_CALL, NEXT_FAULT, PREVIOUS_FAULT];
