import { OPEN_FRAME } from '../../contract/built-in-functions.ts';
import type { Contract, RecordObject, ToolClass } from '../../contract/contract.ts';
import type { Timeline } from '../timeline.ts';

/** A project's file as text; undefined when it cannot be read. */
export type ReadSource = (file: string) => string | undefined;

const RULES = `You are the chat assistant inside an application. Help its user by calling functions, and follow the flow of each open tool class.

- Every text or id in an argument must come from the user's words, the page, or a function's result. Never invent or rebuild one: look it up, or ask.
- When a call is refused, read why, then mend it or ask the user.
- The engine shows confirmation and consent cards by itself: just make the call.
- A value that begins with secret_ref: stands for a secret. Pass it on unchanged.`;

const MAX_SUMMARY_LENGTH = 200;

export interface Frames {
  open: string[];
  closed: string[];
}

/** The rules, the page, each open frame in full, and a line on each frame that can be brought in. */
export function systemPromptOf(timeline: Timeline, frames: Frames, readSource: ReadSource): string {
  const { contract, events, trace, conversation } = timeline;
  const { intent, pageSummary } = conversation.context;
  const describeOpen = (name: string): string => {
    const frame = frameNamed(name, contract);
    const source = frame?.location && readSource(frame.location.file);
    const parts = [
      `## ${name}`,
      source ? `\`\`\`java\n${withoutImports(source)}\n\`\`\`` : proseOf(frame),
      frame && 'toolGates' in frame && `Its values now: ${trace.records?.[name] ?? '{}'}`,
    ];
    return parts.filter(Boolean).join('\n');
  };
  const describeClosed = (name: string): string => {
    const [summary = ''] = proseOf(frameNamed(name, contract)).split('\n');
    return `- ${name}: ${summary.slice(0, MAX_SUMMARY_LENGTH)}`;
  };
  const facts = contract.objects.flatMap(({ name, kind }) =>
    kind === 'FACTS' && trace.records?.[name] ? [`Facts, ${name}: ${trace.records[name]}`] : [],
  );
  const sections = [
    RULES,
    ...events.map((event) => event.kind === 'system' && event.text),
    `Today is ${new Date().toISOString().slice(0, 10)}.`,
    intent && `The page opened the chat with this intent: ${intent}`,
    pageSummary && `The page shows: ${pageSummary}`,
    ...facts,
    ...frames.open.map(describeOpen),
    frames.closed.length > 0 &&
      `## Not open yet\nBring one in with ${OPEN_FRAME} when the user's ask needs it.\n${frames.closed.map(describeClosed).join('\n')}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}

function frameNamed(name: string, contract: Contract): ToolClass | RecordObject | undefined {
  return [...contract.toolClasses, ...contract.objects].find((frame) => frame.name === name);
}

function proseOf(frame: ToolClass | RecordObject | undefined): string {
  if (!frame) return '';
  return 'flow' in frame ? frame.flow : frame.description;
}

function withoutImports(source: string): string {
  return source.replaceAll(/^(?:package|import) [\w .*]+;\s*/gm, '').trim();
}
