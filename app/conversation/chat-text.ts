import type { CallEvent, Conversation, ConversationEvent, MessageEvent } from './conversation.ts';

const USER_LABELS = 'user|you|me|human|customer|visitor';
const ASSISTANT_LABELS = 'assistant|ai|bot|agent|chat|model|confiqure';
const TIME = String.raw`(?:[[(]?\d[\d:./ -]*(?:[ap]m)?[\])]?\s*)?`;
/** `User: text`, `**Bot:** text`, `[10:42] You: text`, or a name on a line of its own. */
const SPEAKER = new RegExp(
  String.raw`^[\s*#>]*${TIME}(?:(${USER_LABELS})|${ASSISTANT_LABELS})(?: said)?\**\s*${TIME}(?::\**\s*|$)`,
  'i',
);

/** A chat as people copy it. Without speakers' names, paragraphs alternate, the user's first. */
export function readChatText(text: string): MessageEvent[] {
  const lines = text.split(/\r\n?|\n/);
  const messages = lines.some((line) => SPEAKER.test(line)) ? byLabels(lines) : byParagraphs(lines);
  return messages
    .map((message) => ({ ...message, text: message.text.trim() }))
    .filter((message) => message.text !== '');
}

function byLabels(lines: string[]): MessageEvent[] {
  // Words before any label are not known to be the user's, so they must ground nothing.
  let message: MessageEvent = { kind: 'assistant', text: '' };
  const messages = [message];
  for (const line of lines) {
    const label = SPEAKER.exec(line);
    if (label) messages.push((message = { kind: label[1] ? 'user' : 'assistant', text: '' }));
    message.text += `${line.slice(label?.[0].length)}\n`;
  }
  return messages;
}

function byParagraphs(lines: string[]): MessageEvent[] {
  const paragraphs = lines
    .join('\n')
    .trim()
    .split(/\n\s*\n/);
  return paragraphs.map((text, index) => ({ kind: index % 2 === 0 ? 'user' : 'assistant', text }));
}

export function writeChatText(events: ConversationEvent[]): string {
  return events
    .flatMap((event) =>
      isChat(event) ? `${event.kind === 'user' ? 'User' : 'Assistant'}: ${event.text}` : [],
    )
    .join('\n');
}

function isChat(event: ConversationEvent): event is MessageEvent {
  return event.kind === 'user' || event.kind === 'assistant';
}

export function callsOf({ events }: Conversation): CallEvent[] {
  return events.filter((event) => event.kind === 'call');
}

/** How many messages come before each call. */
export function slotsOf({ events }: Conversation): number[] {
  let messages = 0;
  return events.flatMap((event) => {
    if (isChat(event)) messages++;
    return event.kind === 'call' ? [messages] : [];
  });
}

/**
 * The conversation with this chat in place of any earlier one. `slots` says how many messages come
 * before each call; a call that has none follows them all.
 */
export function withChat(
  conversation: Conversation,
  messages: MessageEvent[],
  slots: number[],
): Conversation {
  const events: ConversationEvent[] = [];
  const places = new Map<number, number>();
  let placed = 0;
  let calls = 0;
  for (const [index, event] of conversation.events.entries()) {
    if (event.kind === 'call') {
      const slot = Math.max(placed, slots[calls++] ?? messages.length);
      events.push(...messages.slice(placed, slot));
      placed = slot;
    }
    if (!isChat(event)) events.push(event);
    places.set(index, events.length - 1);
  }
  for (const [index, event] of conversation.events.entries()) {
    if (event.kind !== 'call' || !event.result?.delay) continue;
    const place = places.get(index) ?? 0;
    const arrival = places.get(index + event.result.delay) ?? events.length - 1;
    events[place] = { ...event, result: { ...event.result, delay: arrival - place } };
  }
  return { ...conversation, events: [...events, ...messages.slice(placed)] };
}
