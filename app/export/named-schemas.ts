import type { Operation } from '../contract/contract.ts';
import type { TypeTable } from '../contract/data-type.ts';
import type { JsonObject } from '../json/value.ts';
import { SchemaWriter } from '../schema/schema-writer.ts';
import type { Side } from '../schema/type-graph.ts';

export interface NamedSchemas {
  operations: { operation: Operation; input?: JsonObject; output?: JsonObject }[];
  /** A class that is both an input and a reply has two schemas, the second named `...Reply`. */
  definitions: [name: string, schema: JsonObject][];
}

/** The bodies that a host or page receives and returns, with each of the project's types under its own name. */
export function namedSchemasOf(
  operations: Operation[],
  types: TypeTable,
  definitionsAt: string,
  reservedNames: string[] = [],
): NamedSchemas {
  const definitions = new Map(reservedNames.map((name): [string, JsonObject] => [name, {}]));
  const isDefined = (id: string): boolean =>
    ['object', 'union', 'list', 'map'].includes(types[id]?.kind ?? '');
  const writerFor = (side: Side): SchemaWriter =>
    new SchemaWriter({ types, side, definitions, definitionsAt, isDefined, numberFormats: true });

  const [inputWriter, replyWriter] = [writerFor('input'), writerFor('reply')];
  const inputs = operations.map((operation) =>
    takesNothing(operation) ? undefined : inputWriter.write(operation.input),
  );
  return {
    operations: operations.map((operation, index) => ({
      operation,
      input: inputs[index],
      output: operation.output && replyWriter.write(operation.output),
    })),
    definitions: [...definitions]
      .slice(reservedNames.length)
      .toSorted(([a], [b]) => (a < b ? -1 : 1)),
  };
}

function takesNothing({ input }: Operation): boolean {
  return input.kind === 'object' && input.properties.length === 0 && !input.additional;
}
