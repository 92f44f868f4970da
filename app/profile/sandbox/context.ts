import type { JsonObject } from '../../json/value.ts';
import type { ProfileTool } from '../tool.ts';
import type { Input } from './input.ts';
import type { SandboxState } from './state.ts';
import type { Switches } from './switches.ts';

/** One call, as its handler sees it. */
export interface Context {
  tool: ProfileTool;
  input: Input;
  state: SandboxState;
  switches: Switches;
  agent: string;
  /** The call came with a user's token, and the `link` switch is on. */
  isLinked: boolean;
  /** In ISO 8601. */
  now: string;
}

/** Returns the body of the response, or throws `SdkError`. */
export type Handler = (context: Context) => JsonObject;
