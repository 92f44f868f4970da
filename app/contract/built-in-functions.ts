import type { Contract, RecordObject, ToolClass } from './contract.ts';
import { resolveType } from './data-type.ts';
import type { DataType, TypeTable } from './data-type.ts';
import { functionNameOf, functionsOf } from './functions.ts';
import type { FunctionsByName, ModelFunction } from './functions.ts';
import { memoised } from './memo.ts';

export const OPEN_FRAME = 'open_frame';

/**
 * The declared functions, and those that the engine answers itself: one that brings in a frame, and
 * the writes to each object. A declared function wins its name.
 */
export const callableFunctionsOf: (contract: Contract) => FunctionsByName = memoised((contract) => {
  const functions = new Map(functionsOf(contract));
  const types = contract.objects.length > 0 ? withConsentsOffered(contract.types) : {};
  const writes = contract.objects.flatMap((object) => writesTo(object, types));
  for (const builtIn of [...frameOpener(contract), ...writes]) {
    const { functionName } = builtIn.operation;
    if (!functions.has(functionName)) functions.set(functionName, builtIn);
  }
  return functions;
});

/** The Java tool classes and the objects. */
export function frameNamesOf({ toolClasses, objects }: Contract): string[] {
  const classes = toolClasses.filter(({ source }) => source === 'java');
  return [...new Set([...classes, ...objects].map(({ name }) => name))];
}

function frameOpener(contract: Contract): ModelFunction[] {
  const values = frameNamesOf(contract);
  if (values.length === 0) return [];
  const type: DataType = { kind: 'enum', label: 'tool class or object', values };
  const input: DataType = {
    kind: 'object',
    label: 'Frame',
    properties: [{ name: 'name', type, required: true }],
  };
  return [
    {
      toolClass: engineClass(''),
      operation: {
        name: OPEN_FRAME,
        functionName: OPEN_FRAME,
        description: 'Brings in a tool class or an object, with its flow and its functions.',
        input,
        route: { kind: 'function' },
      },
      types: contract.types,
      builtIn: { kind: 'open' },
    },
  ];
}

function writesTo(object: RecordObject, types: TypeTable): ModelFunction[] {
  const type = resolveType(object.type, types);
  if (object.kind === 'FACTS' || type.kind !== 'object') return [];
  const write = (kind: 'save' | 'add', input: DataType, description: string): ModelFunction => ({
    toolClass: engineClass(object.name),
    operation: {
      name: kind,
      functionName: functionNameOf(object.name, kind),
      description,
      input,
      route: { kind: 'function' },
      location: object.location,
    },
    types,
    builtIn: { kind, object },
  });
  const properties = type.properties.map((property) => ({ ...property, required: false }));
  const save = write(
    'save',
    { ...type, properties },
    `Sets the given values of ${object.name}, and keeps the others.`,
  );
  const isList = object.kind === 'LIST' || object.kind === 'USER_LIST';
  return isList ? [write('add', type, `Adds a new ${object.name} record.`), save] : [save];
}

/** An operation refuses a consent. In a write it asks for the card, which alone sets it. */
function withConsentsOffered(types: TypeTable): TypeTable {
  const offered = (type: DataType): DataType => {
    if (type.kind !== 'object' || !type.properties.some(({ consent }) => consent)) return type;
    const properties = type.properties.map((property) =>
      property.consent ? { ...property, systemOnly: undefined, required: false } : property,
    );
    return { ...type, properties };
  };
  return Object.fromEntries(Object.entries(types).map(([id, type]) => [id, offered(type)]));
}

function engineClass(name: string): ToolClass {
  return { name, source: 'java', flow: '', operations: [] };
}
