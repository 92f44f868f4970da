import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import {
  DEFAULT_HOST_URL,
  DEFAULT_REPLY_PORT,
  DEFAULT_WINDOW_SECONDS,
  MAX_WINDOW_SECONDS,
} from '../../host/defaults.ts';
import { parseRounded } from '../../json/parse.ts';
import { explainFileErrors } from '../../project/file-error.ts';

const WINDOW_RANGE = `The window must be more than 0 and at most ${MAX_WINDOW_SECONDS} seconds.`;
const PORT_RANGE = 'The reply port must be a whole number from 1 to 65535.';

export const hostSettings = z.object({
  url: z.string().default(DEFAULT_HOST_URL),
  /** Replaces each conversation's own, unless empty. */
  endUser: z.string().trim().default(''),
  windowSeconds: z
    .number(WINDOW_RANGE)
    .positive(WINDOW_RANGE)
    .max(MAX_WINDOW_SECONDS, WINDOW_RANGE)
    .default(DEFAULT_WINDOW_SECONDS),
  replyPort: z
    .int(PORT_RANGE)
    .min(1, PORT_RANGE)
    .max(65_535, PORT_RANGE)
    .default(DEFAULT_REPLY_PORT),
});
export type HostSettings = z.output<typeof hostSettings>;

/** They are the user's own, so they are kept in the data folder and never in the project. */
export function settingsFile(dataFolder: string, projectFolder: string): string {
  const name = createHash('sha256').update(projectFolder).digest('hex').slice(0, 32);
  return join(dataFolder, 'hosts', `${name}.json`);
}

/** A damaged file only costs the defaults: nothing is sent before the user has seen the address. */
export function readSettings(file: string): HostSettings {
  const stored = existsSync(file) ? parseRounded(new TextDecoder().decode(readFileSync(file))) : {};
  return hostSettings.safeParse(stored).data ?? hostSettings.parse({});
}

export function writeSettings(file: string, settings: HostSettings): void {
  explainFileErrors(`The host's settings cannot be kept in ${file}`, () =>
    writeFileSync(file, JSON.stringify(settings, null, 2), { timeout: 0 }),
  );
}
