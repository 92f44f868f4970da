import { describeProblem } from '../../../app/conversation/read.ts';
import { replay } from '../../../app/engine/replay.ts';
import { loadProject } from '../../../app/project/load.ts';
import { refuseToStore, secretDoubtOf } from '../../../app/store/secret-doubt.ts';
import { projectFolder } from '../contract-options.ts';
import type { ExitStatus } from '../exit-status.ts';
import { readRecordings } from '../recordings.ts';
import { REPORTERS } from '../report/formats.ts';
import { RunReport } from '../report/run-report.ts';
import { describeDiagnostic } from '../terminal.ts';
import type { ReplayOptions } from './options.ts';

export async function runReplay(files: string[], options: ReplayOptions): Promise<ExitStatus> {
  const { tools: toolFiles, profileTools, grounding } = options;
  const folder = projectFolder(options.project, options);
  const project = await loadProject({ folder, toolFiles, profileTools });
  const { contract, diagnostics } = project;
  const report = new RunReport(REPORTERS[options.format](options));
  for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'error')) {
    await report.addProjectError(describeDiagnostic(diagnostic));
  }

  if (options.save) refuseToStore(secretDoubtOf(project));

  const recordings = readRecordings(files);
  const live =
    options.host === undefined
      ? undefined
      : await (await import('./live.ts')).startLiveRun(options.host, contract, recordings, options);
  const saver = options.save
    ? (await import('./save.ts')).startSaving(contract, folder, options)
    : undefined;
  try {
    for await (const item of live?.items ?? recordings) {
      if ('problem' in item) {
        await report.addProblem(describeProblem(item.problem));
        continue;
      }
      const replayed = live && (await live.replay(item.conversation));
      const { conversation } = replayed ?? item;
      const calls = replayed?.calls ?? replay(contract, conversation, { grounding }).calls;
      saver?.add(conversation, item.file);
      await report.add({ id: conversation.id, source: item.file, calls });
    }
  } finally {
    await live?.close();
    saver?.finish();
  }
  return await report.finish();
}
