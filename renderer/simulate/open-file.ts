import { openSource } from '../shell/navigation.ts';

export function openFile(file: string): void {
  openSource({ file, line: 1, column: 1, endLine: 1, endColumn: 1 });
}
