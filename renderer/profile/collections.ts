import type { Collection, RecordOf } from '../../app/profile/sandbox/records.ts';

interface CollectionView<Name extends Collection> {
  title: string;
  /** What to say while it has no record. */
  empty?: string;
  /** The two lines of a record's row. */
  lines: (record: RecordOf<Name>) => [string, string];
  /** Where a new record starts, given a fresh number and the time. Absent where the user adds none. */
  blank?: (serial: string, now: string) => RecordOf<Name>;
}

export const VIEWS: { [Name in Collection]: CollectionView<Name> } = {
  person: {
    title: 'Person',
    lines: ({ identity, summary }) => [identity.name ?? 'No name', summary ?? ''],
    blank: () => ({ id: 'me', identity: {}, preferences: [] }),
  },
  memories: {
    title: 'Memories',
    lines: ({ text, source, box, saved_on }) => [text, `${source} · ${box} · ${saved_on}`],
    blank: (serial, now) => ({
      id: `mem_${serial}`,
      text: '',
      source: 'imports/other',
      box: 'other',
      saved_on: now.slice(0, 10),
    }),
  },
  suppressed: {
    title: 'Suppressed',
    empty: 'What is forgotten at the user’s request is listed here, and hidden in every source.',
    lines: ({ text, id }) => [text, id],
    blank: (serial) => ({ id: `sup_${serial}`, text: '' }),
  },
  accounts: {
    title: 'Mail accounts',
    lines: ({ email, provider, id }) => [email, `${provider} · ${id}`],
    blank: (serial) => ({ id: `acct_${serial}`, provider: 'gmail', email: '' }),
  },
  mail: {
    title: 'Mail',
    lines: ({ subject, from, account }) => [subject, `${from} · ${account}`],
    blank: (serial, date) => ({
      id: `mail_${serial}`,
      account: 'acct_home',
      from: '',
      subject: '',
      body: '',
      date,
    }),
  },
  events: {
    title: 'Events',
    lines: ({ summary, start, repeat_days }) => [
      summary,
      repeat_days ? `${start} · repeats` : start,
    ],
    blank: (serial, now) => ({ id: `event_${serial}`, summary: '', start: now, end: now }),
  },
  drive: {
    title: 'Drive',
    lines: ({ name, text }) => [name, text],
    blank: (serial, modifiedTime) => ({
      id: `drive_${serial}`,
      name: '',
      mimeType: 'text/plain',
      modifiedTime,
      text: '',
    }),
  },
  notes: {
    title: 'Notes',
    lines: ({ title, text }) => [title, text],
    blank: (serial, lastEdited) => ({ id: `note_${serial}`, title: '', lastEdited, text: '' }),
  },
  spreadsheets: {
    title: 'Spreadsheets',
    lines: ({ title, id }) => [title, id],
    blank: (serial, modifiedTime) => ({
      id: `sheet_${serial}`,
      title: '',
      modifiedTime,
      sheets: [{ title: 'Sheet1', rows: [] }],
    }),
  },
  files: {
    title: 'Files',
    lines: ({ id, content }) => [id, content],
    blank: (serial, updated_at) => ({
      id: `/${serial}.md`,
      type: 'markdown',
      content: '',
      updated_at,
    }),
  },
  pages: {
    title: 'Web pages',
    lines: ({ title, id }) => [title, id],
    blank: (serial) => ({ id: `https://example.com/${serial}`, title: '', content: '' }),
  },
  outbox: {
    title: 'Outbox',
    empty:
      'Each email, event and change of a sheet that an action makes is kept here. None is sent.',
    lines: ({ tool, agent, request }) => [`${tool} by ${agent}`, request],
  },
};

export function linesOf<Name extends Collection>(
  collection: Name,
  record: RecordOf<Name>,
): [string, string] {
  return VIEWS[collection].lines(record);
}
