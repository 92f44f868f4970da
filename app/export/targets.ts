export interface TargetInfo {
  title: string;
  /** What the output is. */
  summary: string;
  fileName: string;
}

/** Kept apart from the writers, so that the command line can list the targets without loading them. */
export const TARGETS = {
  confiqure: {
    title: 'confiqure.ai',
    summary: 'The manifest of a forced push',
    fileName: 'manifest.json',
  },
  anthropic: {
    title: 'Anthropic',
    summary: 'The tools of a Messages request',
    fileName: 'anthropic-tools.json',
  },
  openai: {
    title: 'OpenAI Chat',
    summary: 'The tools of a chat request',
    fileName: 'openai-tools.json',
  },
  'openai-strict': {
    title: 'OpenAI Chat, strict',
    summary: 'The same tools for strict mode',
    fileName: 'openai-strict-tools.json',
  },
  'openai-responses': {
    title: 'OpenAI Responses',
    summary: 'The tools of a Responses request',
    fileName: 'openai-responses-tools.json',
  },
  gemini: {
    title: 'Gemini',
    summary: 'The function declarations of a tool',
    fileName: 'gemini-functions.json',
  },
  mcp: { title: 'MCP', summary: 'The result of tools/list', fileName: 'mcp-tools.json' },
  openapi: {
    title: 'OpenAPI 3.1',
    summary: 'The requests that the host receives',
    fileName: 'openapi.json',
  },
  'browser-handlers': {
    title: 'Browser handlers',
    summary: 'TypeScript stubs for the page',
    fileName: 'confiqure.tools.ts',
  },
} satisfies Record<string, TargetInfo>;

export type Target = keyof typeof TARGETS;

export const TARGET_NAMES = Object.keys(TARGETS) as Target[];
