import type { Conversation } from '../conversation.ts';

/** Where in its file a conversation starts. */
export interface Origin {
  /** For a conversation that has no id of its own. */
  id: string;
  line: number;
}

export interface Located {
  conversation: Conversation;
  line: number;
}
