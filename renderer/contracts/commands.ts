import { FileCode } from 'lucide-react';
import type { Command, ScreenInfo } from '../shell/command.ts';

export const screen: ScreenInfo = { title: 'Contracts', icon: FileCode, order: 2 };

export const SAVE: Command = { id: 'editor.save', title: 'Save', shortcut: 'Mod+S', menu: 'File' };

export const SAVE_ALL: Command = {
  id: 'editor.saveAll',
  title: 'Save all',
  shortcut: 'Mod+Shift+S',
  menu: 'File',
};

export const CLOSE_FILE: Command = { id: 'editor.close', title: 'Close file', menu: 'File' };

export const FIND: Command = { id: 'editor.find', title: 'Find in file', shortcut: 'Mod+F' };

export const QUICK_OPEN: Command = {
  id: 'editor.quickOpen',
  title: 'Go to file or operation…',
  shortcut: 'Mod+P',
  menu: 'Go',
  screen: 'contracts',
};

export const NEW_TOOL_CLASS: Command = {
  id: 'editor.newToolClass',
  title: 'New tool class…',
  menu: 'File',
  screen: 'contracts',
};

export const NEW_OPERATION: Command = {
  id: 'editor.newOperation',
  title: 'New operation…',
  menu: 'File',
};

export const NEW_OBJECT: Command = {
  id: 'editor.newObject',
  title: 'New object…',
  menu: 'File',
  screen: 'contracts',
};

export const OPEN_SETTINGS: Command = {
  id: 'editor.openSettings',
  title: 'Open project settings',
  menu: 'File',
  screen: 'contracts',
};

export const commands: Command[] = [
  NEW_TOOL_CLASS,
  NEW_OPERATION,
  NEW_OBJECT,
  OPEN_SETTINGS,
  SAVE,
  SAVE_ALL,
  CLOSE_FILE,
  FIND,
  QUICK_OPEN,
];
