import { z } from 'zod';
import { openBeginning } from '../../store/beginning.ts';
import { deleteSessions, labelSession, restoreSessions } from '../../store/edit.ts';
import { exportSession } from '../../store/export.ts';
import { countFacets } from '../../store/facets.ts';
import { listSessions } from '../../store/list.ts';
import { summariseFailures } from '../../store/overview.ts';
import { moveSessions, otherProjects } from '../../store/projects.ts';
import { EXPORT_FORMATS } from '../../store/session.ts';
import { defineCall } from '../call.ts';
import { projectService } from '../project/service.ts';
import { sessionFilter } from '../session/filter.ts';
import { storeService } from '../session/service.ts';

const id = z.int();
const ids = z.object({ ids: z.array(id) });

export const sessionCalls = {
  'session.list': defineCall(
    sessionFilter.extend({
      offset: z.int().min(0).default(0),
      limit: z.int().min(0).max(500).default(50),
    }),
    ({ offset, limit, ...filter }, services) =>
      services
        .use(storeService)
        .read((store, project) => listSessions(store, project, filter, { offset, limit })),
  ),

  'session.facets': defineCall(sessionFilter, (filter, services) =>
    services.use(storeService).read((store, project) => countFacets(store, project, filter)),
  ),

  'session.overview': defineCall(sessionFilter, (filter, services) =>
    services.use(storeService).read((store, project) => summariseFailures(store, project, filter)),
  ),

  'session.get': defineCall(
    z.object({ id, contract: z.enum(['current', 'original']).optional() }),
    async (input, services) =>
      (await services.use(storeService).open(input.id, input.contract)) ?? null,
  ),

  'session.beginning': defineCall(z.object({ id, event: z.int().optional() }), (input, services) =>
    services.use(storeService).read((store) => openBeginning(store, input.id, input.event)),
  ),

  'session.update': defineCall(
    z.object({
      id,
      title: z.string().optional(),
      note: z.string().optional(),
      tags: z.array(z.string()).optional(),
    }),
    (input, services) =>
      services.use(storeService).write((store) => labelSession(store, input.id, input)),
  ),

  'session.delete': defineCall(ids, (input, services) =>
    services.use(storeService).write((store) => deleteSessions(store, input.ids)),
  ),

  'session.restore': defineCall(ids, (input, services) =>
    services.use(storeService).write((store) => restoreSessions(store, input.ids)),
  ),

  'session.export': defineCall(
    z.object({ id, format: z.enum(EXPORT_FORMATS) }),
    (input, services) =>
      services.use(storeService).read((store) => exportSession(store, input.id, input.format)),
  ),

  'session.otherProjects': defineCall(z.object({}), (_input, services) =>
    services.use(storeService).read(otherProjects),
  ),

  /** Moves another folder's sessions to the open project. */
  'session.adopt': defineCall(z.object({ folder: z.string() }), async (input, services) => {
    const { folder } = await services.use(projectService).require();
    return services.use(storeService).write((store) => moveSessions(store, input.folder, folder));
  }),
};

export interface SessionEvents {
  /** This console or another process has written, or verdicts have caught up with the contract. */
  'session.changed': Record<string, never>;
}
