import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Contract } from '../../contract/contract.ts';
import type { CallResult } from '../../conversation/conversation.ts';
import { answerCall, commitTurn } from './in-process.ts';
import type { TurnMessage } from './in-process.ts';
import { SANDBOX_FILE, SandboxState } from './state.ts';

/** A throwaway copy of the user's sandbox, so that repeated runs start alike. It is made on first use. */
export class ScratchSandbox {
  readonly #dataFolder: string;
  #folder: string | undefined;
  #state: SandboxState | undefined;

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
  }

  answer(contract: Contract, name: string, body: string): CallResult {
    return answerCall((this.#state ??= this.#copy()), contract, name, body);
  }

  commitTurn(messages: TurnMessage[]): CallResult | undefined {
    return commitTurn((this.#state ??= this.#copy()), messages);
  }

  discard(): void {
    this.#state?.close();
    if (this.#folder) rmSync(this.#folder, { recursive: true });
  }

  #copy(): SandboxState {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'toolclass-sandbox-'));
    if (existsSync(join(this.#dataFolder, SANDBOX_FILE))) {
      const original = new SandboxState(this.#dataFolder);
      try {
        original.copyTo(this.#folder);
      } finally {
        original.close();
      }
    }
    return new SandboxState(this.#folder);
  }
}
