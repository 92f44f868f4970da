import { z } from 'zod';
import { FINDING_CODES, HINTS } from '../../engine/trace.ts';

export const sessionFilter = z
  .object({
    query: z.string(),
    verdict: z.enum(['accepted', 'rejected', 'unconfirmed']),
    function: z.string(),
    finding: z.enum(FINDING_CODES),
    severity: z.enum(['error', 'warning']),
    hint: z.enum(HINTS),
    path: z.string(),
    tag: z.string(),
    allProjects: z.boolean(),
    deleted: z.boolean(),
  })
  .partial();
