import { reportCall } from '../../../app/engine/report.ts';
import { realFolder } from '../../../app/project/paths.ts';
import { noSuchSession } from '../../../app/store/conversations.ts';
import { listSessions } from '../../../app/store/list.ts';
import { openSession } from '../../../app/store/open.ts';
import { projectFolders } from '../../../app/store/projects.ts';
import type { SessionFilter, SessionPage } from '../../../app/store/session.ts';
import { counted, paint, printable } from '../terminal.ts';
import { catchUp, print, projectsOf, withStore } from './library.ts';
import type { FormatOptions } from './library.ts';
import { sessionLines, transcriptLines } from './text.ts';

interface ListOptions extends FormatOptions, SessionFilter {
  project?: string;
  limit?: number;
  offset?: number;
}

export function list(options: ListOptions): Promise<void> {
  const { project: named, limit = Infinity, offset = 0, format, ...filter } = options;
  const project = named === undefined ? undefined : realFolder(named);
  return withStore(async (store) => {
    await catchUp(store, project ? [project] : projectFolders(store));
    const page = listSessions(
      store,
      project,
      { ...filter, allProjects: !project },
      { offset, limit },
    );
    print({ format }, page, () => pageLines(page));
  });
}

/** Under a heading for each project. */
function pageLines({ total, sessions }: SessionPage): string[] {
  const groups = [...new Set(sessions.map(({ project }) => project))].flatMap((project) => [
    paint('dim', printable(project ?? 'No project')),
    ...sessions.filter((session) => session.project === project).flatMap(sessionLines),
    '',
  ]);
  const part = sessions.length < total ? `${sessions.length} of ` : '';
  return [...groups, part + counted(total, 'session')];
}

export function show(id: number, options: FormatOptions & { original?: boolean }): Promise<void> {
  return withStore(async (store) => {
    await catchUp(store, projectsOf(store, [id]));
    const opened = openSession(store, id, options.original ? 'original' : 'current');
    if (!opened) throw noSuchSession(id);
    const { trace, ...rest } = opened;
    print(options, { ...rest, calls: trace.calls.map(reportCall) }, () => transcriptLines(opened));
  });
}
