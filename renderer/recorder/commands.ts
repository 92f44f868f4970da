import { create } from 'zustand';
import type { Command } from '../shell/command.ts';

export const useRecorderDialog = create<{ isOpen: boolean }>(() => ({ isOpen: false }));

export function openRecorder(): void {
  useRecorderDialog.setState({ isOpen: true });
}

export const PASTE_CHAT: Command = {
  id: 'recorder.pasteChat',
  title: 'Paste chat text between the calls…',
};

export const commands: Command[] = [
  { id: 'recorder.open', title: 'Record calls…', menu: 'File', run: openRecorder },
  PASTE_CHAT,
];
