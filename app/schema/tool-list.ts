import { emptyContract } from '../contract/contract.ts';
import type { Contract, Operation } from '../contract/contract.ts';
import type { DataType, TypeTable } from '../contract/data-type.ts';
import type { SourceLocation } from '../contract/location.ts';
import { JsonError, parseJson } from '../json/parse.ts';
import { stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { UserError } from '../user-error.ts';
import { typeFromSchema } from './from-schema.ts';
import { jsonLocator } from './locate.ts';
import { modernise } from './modernise.ts';
import { otherMembersOf } from './other-members.ts';
import { partOf } from './parts.ts';
import { SchemaError } from './schema-error.ts';
import { typeNamesOf } from './subschemas.ts';
import { findTools } from './tool-shapes.ts';
import type { Placed, ToolDefinition } from './tool-shapes.ts';

/** A broken tool list. Its message names the file and line; `reason` is the rest, for a marker at that line. */
export class ToolListError extends UserError {
  readonly reason: string;
  readonly location?: SourceLocation;

  constructor(sourceName: string, reason: string, location?: SourceLocation) {
    super(`${sourceName}${location ? `:${location.line}` : ''}: ${reason}.`);
    this.reason = reason;
    this.location = location;
  }
}

interface ListSource {
  name: string;
  types: TypeTable;
  locate(pointer: string): SourceLocation | undefined;
}

/** Reads a file of JSON Schema tools in any provider's shape. Throws `ToolListError`. */
export function readToolList(text: string, sourceName: string): Contract {
  return readList(parseList(text, sourceName), {
    name: sourceName,
    types: {},
    locate: jsonLocator(text, sourceName),
  });
}

/** As `readToolList`, for tools with no file of their own, such as a recording's. They get no locations. */
export function readEmbeddedToolList(text: string, sourceName: string): Contract {
  return readList(parseList(text, sourceName), {
    name: sourceName,
    types: {},
    locate: () => undefined,
  });
}

function parseList(text: string, file: string): JsonValue {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const { line, column } = error;
    throw new ToolListError(file, `the tool list is not JSON: ${error.message}`, {
      file,
      line,
      column,
      endLine: line,
      endColumn: column + 1,
    });
  }
}

function readList(document: JsonValue, source: ListSource): Contract {
  const tools = naming(source, 'the tool list', '', () => findTools(document));
  const operations = tools.map((tool) => readTool(tool, source));
  const name = source.name.replace(/^.*[/\\]|\.json$/gi, '');
  const location = source.locate('');
  return {
    ...emptyContract(),
    toolClasses: [{ name, source: 'schema', flow: '', operations, location }],
    types: source.types,
  };
}

function readTool(tool: ToolDefinition, source: ListSource): Operation {
  const input = inputOf(tool);
  return {
    name: tool.name,
    functionName: tool.name,
    description: tool.description,
    input: readSchema(input, 'input', tool, source),
    output: tool.output && readSchema(tool.output, 'output', tool, source),
    route: { kind: 'function' },
    schemas: {
      input: stringifyJson(input.value),
      output: tool.output && stringifyJson(tool.output.value),
    },
    otherMembers: otherMembersOf(tool.others),
    location: source.locate(`${tool.pointer}/name`),
    extent: source.locate(tool.pointer),
  };
}

/** A tool without parameters may say so with no schema, an empty one, or an empty list. */
function inputOf({ input, pointer }: ToolDefinition): Placed {
  const isEmpty = !input || ['{}', '[]', 'true'].includes(stringifyJson(input.value));
  return isEmpty ? { value: { type: 'object', properties: {} }, pointer } : input;
}

function readSchema(
  { value, pointer }: Placed,
  side: 'input' | 'output',
  tool: ToolDefinition,
  source: ListSource,
): DataType {
  return naming(source, `the ${side} schema of ${tool.name}`, pointer, () => {
    const schema = modernise(partOf(value, '').schema);
    const names = typeNamesOf(schema);
    if (side === 'input' && names.length > 0 && !names.includes('object')) {
      throw new SchemaError(`arguments are an object, not ${names.join(' or ')}`, '/type');
    }
    return typeFromSchema(schema, {
      idPrefix: `${source.name}#${pointer}`,
      types: source.types,
      locate: (inner) => source.locate(pointer + inner),
    });
  });
}

function naming<Result>(
  source: ListSource,
  subject: string,
  pointer: string,
  read: () => Result,
): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    const place = error.pointer && ` at ${error.pointer}`;
    throw new ToolListError(
      source.name,
      `${subject} cannot be read${place}: ${error.message}`,
      source.locate(pointer + error.pointer),
    );
  }
}
