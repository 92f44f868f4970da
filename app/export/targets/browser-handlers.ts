import type { Contract } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import { schemasIn } from '../../schema/subschemas.ts';
import { namedSchemasOf } from '../named-schemas.ts';
import type { NamedSchemas } from '../named-schemas.ts';
import type { NoteList, Notes } from '../notes.ts';
import { commentOf, declarationOf, typeOf } from '../typescript.ts';

/** Names that the generated file uses, which a Java class must not take. */
const RESERVED_NAMES = ['ToolContext', 'Promise', 'Record', 'AbortSignal', 'Error'];

const CONTEXT_TYPE = `/** What the page's SDK passes to a handler, after the input. */
export interface ToolContext {
  input: unknown;
  endUserHandle?: string;
  conversationId: number;
  workspaceKey: string;
  /** Shows a line in the chat while the handler works. */
  progress(text: string): void;
  /** Aborts when the call times out. */
  signal: AbortSignal;
}`;

const TOOLS_EXPORT = `/** The "tools" option of the SDK, which types every input as unknown. The engine has checked each one. */
export const tools = handlers as Record<string, (input: unknown, context: ToolContext) => Promise<unknown>>;
`;

/** A TypeScript module with one typed stub for each browser operation, keyed as the page's SDK expects. */
export function writeBrowserHandlers(contract: Contract, { losses }: Notes): string {
  const functions = [...functionsOf(contract).values()];
  for (const { toolClass, operation } of functions) {
    if (operation.route.kind !== 'browser')
      losses.add('Operations that do not run in the page are left out.', toolClass);
  }
  const inBrowser = functions
    .map(({ operation }) => operation)
    .filter(({ route }) => route.kind === 'browser');
  const { operations, definitions } = namedSchemasOf(
    inBrowser,
    contract.types,
    '#',
    RESERVED_NAMES,
  );
  noteLongs(definitions, losses);
  return [
    CONTEXT_TYPE,
    ...definitions.map(([name, schema]) => declarationOf(name, schema)),
    `export const handlers = {\n${operations.map(stubOf).join('\n')}};`,
    TOOLS_EXPORT,
  ].join('\n\n');
}

function stubOf({ operation, input, output }: NamedSchemas['operations'][number]): string {
  const key = operation.route.kind === 'browser' ? operation.route.handler : operation.functionName;
  const result = output ? typeOf(output, '  ') : 'void';
  return `${commentOf(operation.description, '  ')}  async ${JSON.stringify(key)}(_input: ${typeOf(input, '  ')}, _context: ToolContext): Promise<${result}> {
    throw new Error(${JSON.stringify(`${key} is not written yet.`)});
  },
`;
}

function noteLongs(definitions: NamedSchemas['definitions'], losses: NoteList): void {
  for (const [name, definition] of definitions) {
    if (schemasIn(definition).some(({ schema }) => schema.format === 'int64')) {
      losses.add('A long becomes a number, which loses digits past 2^53.', { name });
    }
  }
}
