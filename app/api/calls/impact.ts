import { z } from 'zod';
import { defineCall } from '../call.ts';
import { impactService } from '../session/impact.ts';

export const impactCalls = {
  'impact.ofEdits': defineCall(z.object({}), (_input, services) =>
    services.use(impactService).latest(),
  ),
};

export type ImpactEvents = Record<never, never>;
