import type { Diagnostic, Severity } from '../../contract/diagnostic.ts';
import type { Settings } from './schema.ts';

export const SETTINGS_FILE = 'toolclass.json';

export type KeyPath = (string | number)[];

export interface SettingsFile {
  /** Without the top-level settings that have a mistake. */
  settings: Settings;
  diagnostics: Diagnostic[];
  /** Adds a diagnostic at the value that the keys lead to. */
  report: (severity: Severity, keys: KeyPath, message: string) => void;
}
