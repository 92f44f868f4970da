import type { Contract, Operation, RecordObject, ToolClass, ToolGate } from './contract.ts';
import type { TypeTable } from './data-type.ts';
import { memoised } from './memo.ts';

export const MAX_FUNCTION_NAME_LENGTH = 64;

/** An operation as the model sees it, with what is needed to read its types. */
export interface ModelFunction {
  toolClass: ToolClass;
  operation: Operation;
  types: TypeTable;
  /** Set when the engine answers the call itself. */
  builtIn?: { kind: 'open' } | ObjectWrite;
}

export interface ObjectWrite {
  kind: 'save' | 'add';
  object: RecordObject;
}

export function functionNameOf(toolName: string, operationName: string): string {
  return `${toolName}__${operationName}`;
}

export type FunctionsByName = ReadonlyMap<string, ModelFunction>;

/** By function name, in declaration order. Where a name is declared twice, the first wins. */
export const functionsOf: (contract: Contract) => FunctionsByName = memoised((contract) => {
  const functions = new Map<string, ModelFunction>();
  for (const toolClass of contract.toolClasses) {
    for (const operation of toolClass.operations) {
      if (functions.has(operation.functionName)) continue;
      functions.set(operation.functionName, { toolClass, operation, types: contract.types });
    }
  }
  return functions;
});

/** A gate names a bare method, so it guards that operation in every Java tool class. */
export function toolGatesOf(
  contract: Contract,
  { toolClass, operation, builtIn }: ModelFunction,
): { object: RecordObject; gate: ToolGate }[] {
  if (toolClass.source !== 'java' || builtIn) return [];
  return contract.objects.flatMap((object) =>
    object.toolGates
      .filter((gate) => gate.operation === operation.name)
      .map((gate) => ({ object, gate })),
  );
}

/** One of the platform's own, such as `nf_delete`, which no tool class declares. */
export function isPlatformFunction(name: string): boolean {
  return name.startsWith('nf_');
}
