import type { Contract } from '../../../app/contract/contract.ts';
import { Recorder } from '../../../app/host/recorder/recorder.ts';
import type { RecordedCall } from '../../../app/host/recorder/recorder.ts';
import { loadProject } from '../../../app/project/load.ts';
import { realFolder } from '../../../app/project/paths.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { LiveSession } from '../../../app/store/live-session.ts';
import { refuseToStore, secretDoubtOf } from '../../../app/store/secret-doubt.ts';
import { openStore } from '../../../app/store/store.ts';
import { stopSignal } from '../../runtime/child.ts';
import { counted, describeDiagnostic, printable } from '../terminal.ts';

export interface RecordOptions {
  forward: string;
  port: number;
  project: string;
}

export async function runRecord({ forward, port, project: folder }: RecordOptions): Promise<void> {
  const project = realFolder(folder);
  let contract = await readContract(project);
  const store = openStore(dataFolder());
  let calls = 0;
  const recorder = new Recorder({
    forward,
    port,
    // Read for each call, so that a property marked secret meanwhile is masked.
    async contract() {
      const latest = await loadProject({ folder: project });
      if (!secretDoubtOf(latest)) contract = latest.contract;
      return contract;
    },
    startSession: (conversation) =>
      new LiveSession(
        store,
        { project, contract },
        { conversation, origin: 'recorded', source: 'recorder' },
        { contract: () => contract },
      ),
    onCall(call) {
      calls++;
      console.log(describeCall(call));
    },
    onProblem: (message) => console.error(printable(message)),
  });
  try {
    const address = await recorder.start();
    const stopped = stopSignal();
    console.log(address);
    console.error(`Recording. Run: confiqure listen --forward ${address}\nPress Ctrl+C to stop.`);
    await stopped;
    await recorder.stop();
    console.error(`Recorded ${counted(calls, 'call')}. See them with: toolclass sessions`);
  } finally {
    store.close();
  }
}

async function readContract(folder: string): Promise<Contract> {
  const project = await loadProject({ folder });
  const { contract, diagnostics } = project;
  for (const diagnostic of diagnostics) {
    if (diagnostic.severity === 'error') console.error(describeDiagnostic(diagnostic));
  }
  refuseToStore(secretDoubtOf(project));
  if (contract.toolClasses.length === 0) {
    console.error(
      printable(
        `${folder} declares no tools, so the calls cannot be checked; name yours with --project.`,
      ),
    );
  }
  return contract;
}

function describeCall({ session, endUser, function: name, result }: RecordedCall): string {
  const outcome =
    result === undefined ? 'acknowledged' : result === 'error' ? 'failed' : 'answered';
  return printable(`session ${session}  ${endUser ?? '(no end user)'}  ${name}  ${outcome}`);
}
