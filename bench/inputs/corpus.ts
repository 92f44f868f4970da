import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { shopChat, SHOP_TOOLS } from './shop-chat.ts';

export interface ChatTool {
  type: 'function';
  function: { name: string; description?: string; parameters: { required?: string[] } };
}

export interface ChatMessage {
  role: string;
  content: string | null;
  tool_call_id?: string;
  tool_calls?: { id: string; type: 'function'; function: { name: string; arguments: string } }[];
}

/** Conversations in OpenAI chat form, with the tools that they call. */
export interface Corpus {
  tools: ChatTool[];
  chats: ChatMessage[][];
}

export function readCorpus(folders: string[]): Corpus {
  const read = (name: string): string[] =>
    folders.map((folder) => readFileSync(join(folder, name), 'utf8'));
  const tools = read('tools.json').flatMap((text) => JSON.parse(text) as ChatTool[]);
  return {
    tools: [...new Map(tools.map((tool) => [tool.function.name, tool])).values()],
    chats: read('conversations.jsonl')
      .flatMap((text) => text.trim().split('\n'))
      .map((line) => (JSON.parse(line) as { messages: ChatMessage[] }).messages),
  };
}

export function generatedCorpus(): Corpus {
  return { tools: SHOP_TOOLS, chats: Array.from({ length: 500 }, (_, seed) => shopChat(seed)) };
}

export function callsIn(messages: ChatMessage[]): NonNullable<ChatMessage['tool_calls']> {
  return messages.flatMap((message) => message.tool_calls ?? []);
}

export interface Size {
  bytes: number;
  calls: number;
}

/** Writes JSON Lines, repeating the chats under new ids until the file reaches either size. */
export function writeChats(file: string, chats: ChatMessage[][], limit: Partial<Size>): Size {
  const { bytes = Infinity, calls = Infinity } = limit;
  const size = { bytes: 0, calls: 0 };
  const descriptor = openSync(file, 'w');
  for (let index = 0; size.bytes < bytes && size.calls < calls; index++) {
    const messages = chats[index % chats.length] ?? [];
    size.bytes += writeSync(descriptor, `${JSON.stringify({ id: `chat-${index}`, messages })}\n`);
    size.calls += callsIn(messages).length;
  }
  closeSync(descriptor);
  return size;
}
