import type { Conversation } from '../../../app/conversation/conversation.ts';
import { describeProblem } from '../../../app/conversation/read.ts';
import { ScratchSandbox } from '../../../app/profile/sandbox/scratch.ts';
import { loadProject } from '../../../app/project/load.ts';
import { realFolder } from '../../../app/project/paths.ts';
import { sourceReader } from '../../../app/project/source-reader.ts';
import { readTextFile } from '../../../app/project/text-file.ts';
import type { AnswerSetup } from '../../../app/simulation/answers/answers.ts';
import { MOCKS_FILE, readMocks } from '../../../app/simulation/answers/mocks.ts';
import { connectModel } from '../../../app/simulation/model/connect.ts';
import { addUsage, noUsage } from '../../../app/simulation/model/model.ts';
import type { ModelSettings } from '../../../app/simulation/model/providers.ts';
import { playScript } from '../../../app/simulation/script.ts';
import type { PlayedScript } from '../../../app/simulation/script.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { refuseToStore, secretDoubtOf } from '../../../app/store/secret-doubt.ts';
import { UserError } from '../../../app/user-error.ts';
import { projectFolder } from '../contract-options.ts';
import type { ExitStatus } from '../exit-status.ts';
import { readRecordings } from '../recordings.ts';
import { RunReport } from '../report/run-report.ts';
import { describeDiagnostic, printable } from '../terminal.ts';
import type { SimulateOptions } from './options.ts';
import { simulationReporter } from './reporter.ts';

interface Run {
  script: Conversation;
  file: string;
}

export async function runSimulate(files: string[], options: SimulateOptions): Promise<ExitStatus> {
  const { tools: toolFiles, profileTools, maxSteps, seed } = options;
  const model = await connectModel(modelSettingsOf(options));
  const folder = projectFolder(options.project, options);
  const project = await loadProject({ folder, toolFiles, profileTools });
  const { contract, diagnostics, sources } = project;
  const runs = await readRuns(files, options.runs);
  const mocks = await readMocks(folder ? readTextFile(realFolder(folder), MOCKS_FILE).text : '');
  const player = { model, maxSteps, readSource: sourceReader(sources) };

  function play(script: Conversation): Promise<PlayedScript> {
    const sandbox = new ScratchSandbox(dataFolder());
    const answers: AnswerSetup = { choices: new Map(), seed, mocks: async () => mocks, sandbox };
    return playScript(contract, script, { player, answers }).finally(() => sandbox.discard());
  }

  const usage = noUsage();
  const report = new RunReport(simulationReporter(options, usage));
  for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'error')) {
    await report.addProjectError(describeDiagnostic(diagnostic));
  }
  if (options.save) refuseToStore(secretDoubtOf(project));
  const saver = options.save
    ? (await import('./save.ts')).startSaving(contract, folder, options)
    : undefined;
  try {
    for (const { script, file } of runs) {
      console.error(printable(`Playing ${script.id}`));
      const { timeline, notices, ...played } = await play(script);
      addUsage(usage, played.usage);
      saver?.add(timeline.conversation, file);
      await report.add({ id: script.id, source: file, calls: timeline.trace.calls });
      for (const { kind, message } of notices) {
        if (kind === 'failure') await report.addProblem(message);
        else console.error(printable(message));
      }
      if (notices.some(({ kind }) => kind === 'failure')) break;
    }
  } finally {
    saver?.finish();
  }
  return await report.finish();
}

function modelSettingsOf({ model, baseUrl, provider }: SimulateOptions): ModelSettings {
  if (baseUrl !== undefined) return { provider: 'compatible', model, baseUrl };
  return { provider: provider ?? (model.startsWith('claude') ? 'anthropic' : 'openai'), model };
}

/** All are read before the first request, since requests cost money. */
async function readRuns(files: string[], count: number): Promise<Run[]> {
  const runs: Run[] = [];
  for await (const item of readRecordings(files)) {
    if ('problem' in item) throw new UserError(describeProblem(item.problem));
    const { conversation, file } = item;
    if (!conversation.events.some(({ kind }) => kind === 'user'))
      throw new UserError(`${file}: ${conversation.id} has no user turn to play.`);
    for (let run = 1; run <= count; run++) {
      const id = count > 1 ? `${conversation.id} #${run}` : conversation.id;
      runs.push({ script: { ...conversation, id }, file });
    }
  }
  return runs;
}
