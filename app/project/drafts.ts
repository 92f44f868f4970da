import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { parseRounded } from '../json/parse.ts';
import { explainFileErrors } from './file-error.ts';

export const draftSchema = z.object({
  path: z.string(),
  text: z.string(),
  /** The version on disk that the edit started from. */
  base: z.string().nullable(),
});

/** The unsaved text of one file. */
export type Draft = z.infer<typeof draftSchema>;

/** A project's unsaved edits, each mirrored in the data folder so that it outlives a crash. */
export class Drafts {
  readonly #folder: string;
  readonly #byPath = new Map<string, Draft>();

  constructor(dataFolder: string, projectFolder: string) {
    this.#folder = join(dataFolder, 'unsaved', digest(projectFolder));
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    for (const name of names.filter((file) => file.endsWith('.json'))) {
      const stored = parseRounded(readFileSync(join(this.#folder, name), 'utf8'));
      const draft = draftSchema.safeParse(stored).data;
      if (draft) this.#byPath.set(draft.path, draft);
    }
  }

  get paths(): string[] {
    return [...this.#byPath.keys()];
  }

  get(path: string): Draft | undefined {
    return this.#byPath.get(path);
  }

  /** The draft is held in memory even when its copy cannot be written. */
  set(draft: Draft): void {
    this.#byPath.set(draft.path, draft);
    // No flush: this runs on each keystroke, and the system's cache outlives our process.
    explainFileErrors(`Unsaved edits cannot be backed up in ${this.#folder}`, () =>
      writeFileSync(this.#fileOf(draft.path), JSON.stringify(draft), {
        fsync: false,
        mode: 0o600,
        timeout: 0,
      }),
    );
  }

  delete(path: string): void {
    if (this.#byPath.delete(path) && existsSync(this.#fileOf(path))) rmSync(this.#fileOf(path));
  }

  #fileOf(path: string): string {
    return join(this.#folder, `${digest(path)}.json`);
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
