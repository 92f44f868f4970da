import { PackageOpen } from 'lucide-react';
import type { Command, ScreenInfo } from '../shell/command.ts';

export const screen: ScreenInfo = { title: 'Export', icon: PackageOpen, order: 4 };

export const commands: Command[] = [
  { id: 'export.copy', title: 'Copy the export' },
  { id: 'export.save', title: 'Save the export…', menu: 'File' },
];
