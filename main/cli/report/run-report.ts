import { isFailure } from '../../../app/engine/expectation.ts';
import { addToSummary, emptySummary } from '../../../app/engine/report.ts';
import { ExitStatus } from '../exit-status.ts';
import { Output, printable } from '../terminal.ts';
import type { JudgedConversation, Reporter } from './reporter.ts';

/** Prints a run as it goes, and keeps its totals and its exit status. */
export class RunReport {
  readonly #reporter: Reporter;
  readonly #output: Output;
  readonly #summary = emptySummary();
  #status: ExitStatus = ExitStatus.clean;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
    this.#output = new Output(reporter.opening);
  }

  async add(judged: JudgedConversation): Promise<void> {
    addToSummary(this.#summary, judged.calls);
    if (judged.calls.some(isFailure)) this.#noteFinding();
    await this.#output.write(this.#reporter.conversation(judged));
  }

  #noteFinding(): void {
    if (this.#status === ExitStatus.clean) this.#status = ExitStatus.findings;
  }

  async addProjectError(description: string): Promise<void> {
    this.#noteFinding();
    console.error(description);
    await this.#output.write(this.#reporter.projectError?.(description) ?? '');
  }

  async addProblem(description: string): Promise<void> {
    this.#status = ExitStatus.couldNotRun;
    console.error(printable(description));
    await this.#output.write(this.#reporter.problem?.(description) ?? '');
  }

  async finish(): Promise<ExitStatus> {
    await this.#output.write(this.#reporter.finish(this.#summary));
    await this.#output.flush();
    return this.#status;
  }
}
