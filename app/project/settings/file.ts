import type { Diagnostic, Severity } from '../../contract/diagnostic.ts';
import type { Settings } from './schema.ts';

export const SETTINGS_FILE = 'toolclass.json';

export type KeyPath = (string | number)[];

export interface SettingsFile {
  /** Without the top-level settings that have a mistake. */
  settings: Settings;
  diagnostics: Diagnostic[];
  /** Adds a diagnostic at a setting's key, or at a list's element. */
  report: (severity: Severity, keys: KeyPath, message: string) => void;
}
