import { recordCalls } from '../../../app/profile/sandbox/recording.ts';
import type { RecordedSandboxCall } from '../../../app/profile/sandbox/recording.ts';
import { startSandboxServer } from '../../../app/profile/sandbox/server.ts';
import { SandboxState } from '../../../app/profile/sandbox/state.ts';
import { loadProject } from '../../../app/project/load.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { LiveSession } from '../../../app/store/live-session.ts';
import { openStore } from '../../../app/store/store.ts';
import { stopSignal } from '../../runtime/child.ts';
import { projectFolder } from '../contract-options.ts';
import type { ContractOptions } from '../contract-options.ts';
import { sessionTarget } from '../session-target.ts';
import { counted, describeDiagnostic, printable } from '../terminal.ts';

export interface ServeOptions extends ContractOptions {
  port: number;
  project?: string;
}

export async function serveSandbox(options: ServeOptions): Promise<void> {
  const { tools: toolFiles, profileTools } = options;
  const folder = projectFolder(options.project, options);
  const { contract, diagnostics } = await loadProject({ folder, toolFiles, profileTools });
  for (const diagnostic of diagnostics)
    if (diagnostic.severity === 'error') console.error(describeDiagnostic(diagnostic));

  const state = new SandboxState(dataFolder());
  const store = openStore(dataFolder());
  const target = sessionTarget(contract, folder, options);
  let calls = 0;
  const record = recordCalls({
    contract: () => contract,
    startSession: (session) => new LiveSession(store, target, session),
    onCall(call) {
      calls++;
      console.log(describeCall(call));
    },
    onProblem: (message) => console.error(printable(message)),
  });
  try {
    const server = await startSandboxServer(state, options.port, record);
    const stopped = stopSignal();
    console.log(server.address);
    console.error(
      `Give the SDK baseUrl: "${server.address}". Any key and token will do.\nPress Ctrl+C to stop.`,
    );
    await stopped;
    await server.stop();
    console.error(`Recorded ${counted(calls, 'call')}. See them with: toolclass sessions`);
  } finally {
    store.close();
    state.close();
  }
}

function describeCall({ session, agent, function: name, error }: RecordedSandboxCall): string {
  return printable(`session ${session}  ${agent}  ${name}  ${error ?? 'answered'}`);
}
