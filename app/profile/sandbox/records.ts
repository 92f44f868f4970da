import { z } from 'zod';
import { isDay, isMemoryId, isTime } from '../formats.ts';

const text = z.string();
const filled = z.string().min(1, 'it must not be empty');
const day = z.string().refine(isDay, 'a date is written YYYY-MM-DD');
const time = z.string().refine(isTime, 'a time is written as 2027-01-31T09:00:00Z');
const provider = z.enum(['gmail', 'outlook']);

export const SOURCE_PATTERN = /^(agents|imports)\/[a-z0-9-]+$/;
export const BOX_PATTERN = /^(projects\/)?[^/]+$/;

/** What the sandbox holds. These are stored, so a field may be added only as an optional one. */
export const RECORD_SCHEMAS = {
  person: z.strictObject({
    id: z.literal('me'),
    identity: z.strictObject({
      name: text.optional(),
      email: text.optional(),
      phone_last4: text.optional(),
      occupation: text.optional(),
      location: text.optional(),
      bio: text.optional(),
      interests: z.array(text).optional(),
    }),
    preferences: z.array(text),
    summary: text.optional(),
  }),
  memories: z.strictObject({
    id: z.string().refine(isMemoryId, 'a memory id starts with mem_'),
    text: filled,
    source: z.string().regex(SOURCE_PATTERN, 'a source is agents/<name> or imports/<provider>'),
    box: z.string().regex(BOX_PATTERN, 'a box is a category or projects/<slug>'),
    saved_on: day,
    written_by: text.optional(),
    import_id: text.optional(),
    kind: text.optional(),
    reply_to: text.optional(),
    resolves: text.optional(),
  }),
  suppressed: z.strictObject({ id: filled, text: filled }),
  accounts: z.strictObject({ id: filled, provider, email: filled }),
  mail: z.strictObject({
    id: filled,
    account: filled,
    from: text,
    subject: text,
    body: text,
    date: time,
  }),
  events: z.strictObject({
    id: filled,
    summary: text,
    start: time,
    end: time,
    repeat_days: z.int().min(1).optional(),
    location: text.optional(),
    description: text.optional(),
  }),
  drive: z.strictObject({ id: filled, name: text, mimeType: text, modifiedTime: time, text }),
  notes: z.strictObject({ id: filled, title: text, lastEdited: time, text }),
  spreadsheets: z.strictObject({
    id: filled,
    title: text,
    modifiedTime: time,
    sheets: z.array(z.strictObject({ title: filled, rows: z.array(z.array(text)) })).min(1),
  }),
  files: z.strictObject({
    id: z.string().regex(/^(\/(?!\.\.?(\/|$))[^/]+)+$/, 'the id is the path, such as /notes/a.md'),
    type: z.enum(['markdown', 'json']),
    content: text,
    updated_at: time,
  }),
  pages: z.strictObject({ id: z.url('the id is the address'), title: text, content: text }),
  /** `request` is JSON text, so that its numbers keep their digits. */
  outbox: z.strictObject({ id: filled, tool: filled, agent: text, at: time, request: text }),
};

export type Collection = keyof typeof RECORD_SCHEMAS;
export type RecordOf<Name extends Collection> = z.infer<(typeof RECORD_SCHEMAS)[Name]>;
export type Memory = RecordOf<'memories'>;

export const COLLECTIONS = Object.keys(RECORD_SCHEMAS) as [Collection, ...Collection[]];
