import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import type { Exchange } from '../assembly/exchanges.ts';
import { timeOf } from '../assembly/span.ts';
import { readReply, readRequest } from '../bodies.ts';
import { decoded, dig, emptyRecording, labelOf, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';

/** Only bodies are read. Headers, cookies and URLs, where credentials are, are never looked at. */
export function readHar(value: JsonObject): Exchange[] | undefined {
  const entries = dig(value, 'log', 'entries');
  if (!Array.isArray(entries)) return undefined;
  return objectsAt(entries)
    .sort((a, b) => timeOf(a.startedDateTime) - timeOf(b.startedDateTime))
    .flatMap((entry) => {
      const request = readRequest(bodyOf(dig(entry, 'request', 'postData')));
      if (!request) return [];
      const body = bodyOf(dig(entry, 'response', 'content'));
      const reply = readReply(body);
      const isUnread =
        !reply && Boolean(body) && !isJsonObject(body) && dig(entry, 'response', 'status') === 200;
      const fault = `The response at ${labelOf(entry.startedDateTime) ?? 'an unknown time'} is in no known format. Its calls are missing, unless a later request repeats them.`;
      return [{ request, reply: reply ?? emptyRecording(), fault: isUnread ? fault : undefined }];
    });
}

function bodyOf(content: Maybe): Maybe {
  const { text, encoding } = objectAt(content);
  if (typeof text !== 'string') return undefined;
  return decoded(encoding === 'base64' ? Buffer.from(text, 'base64').toString() : text);
}
