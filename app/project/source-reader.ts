import { UserError } from '../user-error.ts';
import type { ProjectSources } from './sources.ts';

/** For a prompt, where a class whose file cannot be read is told by its flow instead. */
export function sourceReader(sources: ProjectSources): (file: string) => string | undefined {
  return (file) => {
    try {
      return sources.read(file);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  };
}
