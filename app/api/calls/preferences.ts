import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { parseRounded } from '../../json/parse.ts';
import { defineCall } from '../call.ts';
import type { ConsoleOptions } from '../services.ts';

const preferencesSchema = z.record(z.string(), z.unknown());
type Preferences = z.output<typeof preferencesSchema>;

function fileOf({ dataFolder }: ConsoleOptions): string {
  return join(dataFolder, 'preferences.json');
}

/** A missing or damaged file only costs the defaults, so it never stops the console. */
function readPreferences(file: string): Preferences {
  try {
    return preferencesSchema.parse(parseRounded(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return {};
  }
}

/** What the screens remember. A browser's own storage would not do: each run has a new port. */
export const preferencesCalls = {
  'preferences.read': defineCall(z.object({}), (_input, { options }): Preferences =>
    readPreferences(fileOf(options)),
  ),

  /** Reads the file again first, so that two open consoles keep each other's changes. */
  'preferences.update': defineCall(preferencesSchema, (changes, { options }): void => {
    const file = fileOf(options);
    const text = JSON.stringify({ ...readPreferences(file), ...changes }, null, 2);
    writeFileSync(file, text, { fsync: false });
  }),
};
