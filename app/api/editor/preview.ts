import type {
  Contract,
  Operation,
  RecordObject,
  ToolClass,
  ToolGate,
} from '../../contract/contract.ts';
import type { DataType, TypeTable } from '../../contract/data-type.ts';
import { functionsOf } from '../../contract/functions.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import { reachableTypes } from '../../contract/reachable-types.ts';
import { stringifyJson } from '../../json/value.ts';
import { inputSchemaOf, outputSchemaOf, schemaOf } from '../../schema/to-schema.ts';
import { argumentRows, fieldRows } from './fields.ts';
import type { FieldRow } from './fields.ts';
import type { Subject } from './subject.ts';

export type Preview = OperationPreview | ToolClassPreview | DataPreview;

export interface OperationPreview {
  kind: 'operation';
  name: string;
  operation: Operation;
  flow: string;
  arguments: FieldRow[];
  /** JSON text. */
  inputSchema: string;
  outputSchema?: string;
  tokens: number;
  /** The objects that gate the operation, each with those gates alone. */
  gatedBy: RecordObject[];
  /** Only the types of the input and of those objects. */
  types: TypeTable;
}

export interface ToolClassPreview {
  kind: 'toolClass';
  name: string;
  source: ToolClass['source'];
  flow: string;
  functions: { name: string; description: string; tokens: number }[];
  /** Of the flow and every function. */
  tokens: number;
}

export interface DataPreview {
  kind: 'object' | 'type';
  name: string;
  label: string;
  description?: string;
  address?: string;
  fields: FieldRow[];
  toolGates: ToolGate[];
  schema: string;
  /** The functions that take it or return it. */
  usedBy: string[];
}

export function previewOf(contract: Contract, { kind, name }: Subject): Preview | undefined {
  const { toolClasses, objects, types } = contract;
  switch (kind) {
    case 'operation': {
      const target = functionsOf(contract).get(name);
      return target && operationPreview(target, contract);
    }
    case 'toolClass': {
      const toolClass = toolClasses.find((one) => one.name === name);
      return toolClass && toolClassPreview(toolClass, types);
    }
    case 'object': {
      const object = objects.find((one) => one.name === name);
      if (!object) return undefined;
      const { type, description, address, toolGates } = object;
      return { ...dataPreview(type, contract), kind, name, description, address, toolGates };
    }
    case 'type': {
      const type = Object.hasOwn(types, name) ? types[name] : undefined;
      if (!type) return undefined;
      const { label, description } = type;
      const preview = dataPreview({ kind: 'ref', id: name, label }, contract);
      return { ...preview, kind, name, description, toolGates: [] };
    }
  }
}

function operationPreview(target: ModelFunction, { objects, types }: Contract): OperationPreview {
  const { toolClass, operation } = target;
  const outputSchema = outputSchemaOf(operation, types);
  const gatedBy = (toolClass.source === 'java' ? objects : [])
    .map((object) => ({
      ...object,
      toolGates: object.toolGates.filter((gate) => gate.operation === operation.name),
    }))
    .filter(({ toolGates }) => toolGates.length > 0);
  const reached = [operation.input, ...gatedBy.map(({ type }) => type)].flatMap((root) =>
    typeIdsIn(root, types),
  );
  return {
    kind: 'operation',
    name: operation.functionName,
    operation: { ...operation, schemas: undefined },
    flow: toolClass.flow,
    arguments: argumentRows(target),
    inputSchema: stringifyJson(inputSchemaOf(operation, types)),
    outputSchema: outputSchema && stringifyJson(outputSchema),
    tokens: tokensOfFunction(operation, types),
    gatedBy,
    types: Object.fromEntries(reached.flatMap((id) => (types[id] ? [[id, types[id]]] : []))),
  };
}

function toolClassPreview(
  { name, source, flow, operations }: ToolClass,
  types: TypeTable,
): ToolClassPreview {
  const functions = operations.map((operation) => ({
    name: operation.functionName,
    description: operation.description,
    tokens: tokensOfFunction(operation, types),
  }));
  const tokens = functions.reduce((sum, one) => sum + one.tokens, estimateTokens(flow));
  return { kind: 'toolClass', name, source, flow, functions, tokens };
}

function dataPreview(
  type: DataType,
  contract: Contract,
): Pick<DataPreview, 'label' | 'fields' | 'schema' | 'usedBy'> {
  const { types } = contract;
  const holdsIt = (root: DataType | undefined): boolean =>
    root !== undefined && type.kind === 'ref' && typeIdsIn(root, types).includes(type.id);
  const operations = Array.from(functionsOf(contract).values(), ({ operation }) => operation);
  const takers = operations.filter(({ input }) => holdsIt(input));
  const users = new Set([...takers, ...operations.filter(({ output }) => holdsIt(output))]);
  return {
    label: type.label,
    fields: fieldRows(type, types),
    schema: stringifyJson(schemaOf(type, types, takers.length > 0 ? 'input' : 'reply')),
    usedBy: Array.from(users, ({ functionName }) => functionName),
  };
}

function typeIdsIn(root: DataType, types: TypeTable): string[] {
  return reachableTypes(root, types).flatMap((type) => (type.kind === 'ref' ? type.id : []));
}

function tokensOfFunction(operation: Operation, types: TypeTable): number {
  const { functionName: name, description } = operation;
  return estimateTokens(
    stringifyJson({ name, description, parameters: inputSchemaOf(operation, types) }),
  );
}

/** Each model has its own tokenizer; four bytes a token is the usual rule of thumb. */
function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}
