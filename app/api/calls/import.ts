import { z } from 'zod';
import { defineCall } from '../call.ts';
import { importService } from '../import/service.ts';

const id = z.int();

/** The screens send a file's bytes, never its path, so an import reads nothing that was not handed over. */
export const importCalls = {
  'import.start': defineCall(z.object({}), async (_input, services) => ({
    id: await services.use(importService).start(),
  })),

  /** The next piece of a file. Send no more of that file once `isFileDone`. */
  'import.append': defineCall(
    z.object({ id, file: z.string().min(1), base64: z.string(), isLast: z.boolean() }),
    async ({ id: jobId, file, base64, isLast }, services) => {
      const job = services.use(importService).job(jobId);
      return { isFileDone: await job.append(file, Buffer.from(base64, 'base64'), isLast) };
    },
  ),

  /** Finishes an import, or cancels one that is under way. What has been read stays. */
  'import.end': defineCall(z.object({ id }), (input, services) =>
    services.use(importService).job(input.id).end(),
  ),
};

export interface ImportEvents {
  'import.progress': { id: number; conversations: number };
}
