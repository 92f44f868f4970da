import type { Contract } from '../../../app/contract/contract.ts';
import type {
  CallEvent,
  Conversation,
  ConversationEvent,
} from '../../../app/conversation/conversation.ts';
import { replay } from '../../../app/engine/replay.ts';
import type { ReplayOptions } from '../../../app/engine/replay.ts';
import type { CallTrace } from '../../../app/engine/trace.ts';
import { readJavaProject } from '../../../app/java/project.ts';
import { readToolList } from '../../../app/schema/tool-list.ts';

const IMPORTS = [
  'ai.confiqure.Confiqure',
  'com.fasterxml.jackson.annotation.*',
  'jakarta.validation.constraints.*',
  'java.math.*',
  'java.time.*',
  'java.util.*',
  'org.springframework.web.bind.annotation.*',
].map((name) => `import ${name};\n`);

export async function javaContract(source: string) {
  const project = await readJavaProject({
    paths: ['T.java'],
    read: () => IMPORTS.join('') + source,
  });
  return project.contract;
}

/** `T__go`, which takes a class with the given fields. */
export function operationOn(fields: string, { returns = 'void', on = '', types = '' } = {}) {
  return javaContract(`
    @Confiqure.Tool class T { ${on} @PostMapping("/go") public ${returns} go(@RequestBody In in) {} }
    class In { ${fields} }
    ${types}`);
}

/** The function `T__go`, declared by JSON Schema. */
export function schemaContract(inputSchema: object, outputSchema?: object) {
  return readToolList(JSON.stringify([{ name: 'T__go', inputSchema, outputSchema }]), 'tools.json');
}

export const user = (text: string): ConversationEvent => ({ kind: 'user', text });
export const assistant = (text: string): ConversationEvent => ({ kind: 'assistant', text });
export const json = (value: unknown) => ({ kind: 'json' as const, text: JSON.stringify(value) });

/** A string is the model's raw text. */
export function go(args: unknown, more: Partial<CallEvent> = {}): CallEvent {
  const text = typeof args === 'string' ? args : JSON.stringify(args);
  return { kind: 'call', function: 'T__go', arguments: text, ...more };
}

export function scenario(
  events: ConversationEvent[],
  more: Partial<Conversation> = {},
): Conversation {
  return { id: 'case', kind: 'scenario', context: {}, events, ...more };
}

export function callsOf(
  contract: Contract,
  events: ConversationEvent[],
  { grounding, ...more }: ReplayOptions & Partial<Conversation> = {},
) {
  return replay(contract, scenario(events, more), { grounding }).calls;
}

export function lastCall(...args: Parameters<typeof callsOf>) {
  return callsOf(...args).at(-1)!;
}

function findingsOf(call: CallTrace, wanted: string) {
  return call.findings
    .filter(({ severity }) => severity === wanted)
    .map(({ code, path }) => `${code} ${path}`.trim());
}
export const errorsOf = (call: CallTrace) => findingsOf(call, 'error');
export const warningsOf = (call: CallTrace) => findingsOf(call, 'warning');
