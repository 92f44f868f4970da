import type { DataType, Gate, TypeTable } from './data-type.ts';
import type { SourceLocation } from './location.ts';

/** Everything that the engine knows about a project's tools. Plain JSON, like its types. */
export interface Contract {
  toolClasses: ToolClass[];
  objects: RecordObject[];
  types: TypeTable;
  /** Functions that exist but that this project does not offer to the model. */
  withheld: WithheldFunction[];
}

export const GROUNDING_POLICIES = ['strict', 'ids', 'report'] as const;
export type GroundingPolicy = (typeof GROUNDING_POLICIES)[number];

export const DEFAULT_POLICIES: Record<ToolClass['source'], GroundingPolicy> = {
  java: 'strict',
  schema: 'ids',
  profile: 'report',
};

/** A Java tool class, one JSON Schema tool list, or the profile catalog. */
export interface ToolClass {
  name: string;
  source: 'java' | 'schema' | 'profile';
  /** The Java class's simple name. */
  className?: string;
  /** The class Javadoc without its delimiters; empty when there is none. */
  flow: string;
  operations: Operation[];
  location?: SourceLocation;
}

export interface Operation {
  name: string;
  /** What the model calls: `ToolClass__operation` for Java, the plain name otherwise. */
  functionName: string;
  description: string;
  /** An object with no properties when the operation takes nothing. */
  input: DataType;
  /** Absent when any reply will do: `void`, `Void`, or a tool with no output schema. */
  output?: DataType;
  route: Route;
  /** Present when the call needs the user's yes. */
  confirm?: { text?: string };
  /** `@Confiqure.Effect(PAGE_OPENING)`. */
  opensPage?: boolean;
  /** Policies for single properties, by JSON Pointer; `*` stands for any one key or index. Each covers all below it. */
  propertyPolicies?: Record<string, GroundingPolicy>;
  /** For a tool that JSON Schema declared: the text of its schemas, as they were written. */
  schemas?: { input: string; output?: string };
  /** What else such a tool declared, like MCP's `annotations`. Only a member that an export can carry has its JSON text. */
  otherMembers?: { name: string; text?: string }[];
  /** The operation's name. */
  location?: SourceLocation;
  /** The whole declaration, with its comment. */
  extent?: SourceLocation;
}

export type Route =
  | { kind: 'server' | 'async'; path: string }
  | { kind: 'browser'; handler: string }
  | { kind: 'function' };

export type ObjectKind = 'SETTING' | 'LIST' | 'USER_SETTING' | 'USER_LIST' | 'FACTS';

/** A class whose values the chat fills in, and whose record the gates read. */
export interface RecordObject {
  /** The class's simple name. */
  name: string;
  kind: ObjectKind;
  address: string;
  description: string;
  type: DataType;
  toolGates: ToolGate[];
  location?: SourceLocation;
}

export interface ToolGate extends Gate {
  /** A bare method name. */
  operation: string;
}

export interface WithheldFunction {
  name: string;
  /** A sentence that says how to offer it. */
  reason: string;
}

export function emptyContract(): Contract {
  return { toolClasses: [], objects: [], types: {}, withheld: [] };
}

/** Joins sources, which keep their type ids apart. Where two declare one function, the earlier wins. */
export function mergeContracts(contracts: Contract[]): Contract {
  return {
    toolClasses: contracts.flatMap((contract) => contract.toolClasses),
    objects: contracts.flatMap((contract) => contract.objects),
    types: Object.fromEntries(contracts.flatMap((contract) => Object.entries(contract.types))),
    withheld: contracts.flatMap((contract) => contract.withheld),
  };
}
