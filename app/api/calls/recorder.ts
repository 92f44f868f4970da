import { z } from 'zod';
import { callsOf, readChatText } from '../../conversation/chat-text.ts';
import { DEFAULT_HOST_URL } from '../../host/defaults.ts';
import { DEFAULT_RECORDER_PORT } from '../../host/recorder/default-port.ts';
import { suggestSlots } from '../../host/recorder/suggest-slots.ts';
import { noSuchSession } from '../../store/conversations.ts';
import { defineCall } from '../call.ts';
import { recorderService } from '../recorder/service.ts';
import { storeService } from '../session/service.ts';

const chat = z.object({ session: z.int(), text: z.string() });

export const recorderCalls = {
  /** Null while the recorder is off. */
  'recorder.status': defineCall(
    z.object({}),
    (_input, services) => services.use(recorderService).status ?? null,
  ),

  'recorder.defaults': defineCall(z.object({}), () => ({
    forward: DEFAULT_HOST_URL,
    port: DEFAULT_RECORDER_PORT,
  })),

  'recorder.start': defineCall(
    z.object({ forward: z.string(), port: z.int().min(0).max(65_535) }),
    ({ forward, port }, services) => services.use(recorderService).start(forward, port),
  ),

  'recorder.stop': defineCall(z.object({}), (_input, services) =>
    services.use(recorderService).stop(),
  ),

  /** The messages in pasted text, and how many of them probably came before each call. */
  'recorder.previewChat': defineCall(chat, async ({ session, text }, services) => {
    const opened = await services.use(storeService).open(session);
    if (!opened) throw noSuchSession(session);
    const messages = readChatText(text);
    return { messages, slots: suggestSlots(callsOf(opened.conversation), messages) };
  }),

  'recorder.placeChat': defineCall(
    chat.extend({ slots: z.array(z.int().min(0)) }),
    ({ session, text, slots }, services) =>
      services.use(recorderService).placeChat(session, readChatText(text), slots),
  ),
};

export interface RecorderEvents {
  'recorder.changed': Record<string, never>;
}
