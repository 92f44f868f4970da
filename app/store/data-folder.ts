import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the database, settings and unsaved edits live. It may not exist yet. */
export function dataFolder(): string {
  const named = process.env.TOOLCLASS_DATA_DIR;
  return named ? resolve(named) : envPaths('toolclass-console', { suffix: '' }).data;
}
