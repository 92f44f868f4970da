import type { Collection, Memory, RecordOf } from './records.ts';

const MEMORIES: [source: string, box: string, day: string, text: string][] = [
  ['agents/tempo', 'work', '2026-03-02', 'Keeps mornings before 11:00 free of meetings.'],
  ['agents/tempo', 'work', '2026-04-14', 'Leads the packaging redesign at the roastery.'],
  ['agents/tempo', 'travel', '2026-05-20', 'Takes the train for any trip under six hours.'],
  [
    'agents/tempo',
    'projects/spring-launch',
    '2026-09-08',
    'The spring launch is set for 15 March.',
  ],
  ['agents/chatgpt', 'food', '2026-06-11', 'Is vegetarian and cooks on Sundays.'],
  ['agents/chatgpt', 'projects/spring-launch', '2026-10-01', 'The launch budget is 4,200 euros.'],
  ['imports/chatgpt', 'food', '2026-01-17', 'Is vegetarian and cooks on Sundays.'],
  ['imports/chatgpt', 'health', '2026-01-17', 'Is allergic to hazelnuts.'],
  ['imports/chatgpt', 'work', '2026-01-17', 'Writes reports in British English.'],
  ['imports/claude', 'learning', '2026-02-09', 'Is learning Portuguese, and has reached level B1.'],
  [
    'imports/claude',
    'work',
    '2026-02-09',
    'Buys green coffee from three cooperatives, and reviews each contract in November. Cares more for a steady supply than for the lowest price, wants samples cupped blind by two people, and asks for every quote in euros per kilogram, freight included.',
  ],
];

const STAMP = '2026-11-02T09:00:00Z';

/** A made-up user. Every address is under a name that is reserved for examples. */
export const SEED: { [Name in Collection]: RecordOf<Name>[] } = {
  person: [
    {
      id: 'me',
      identity: {
        name: 'Sam Sample',
        email: 'sam@example.com',
        occupation: 'Buyer at a coffee roastery',
        location: 'Porto',
        interests: ['cycling', 'ceramics'],
      },
      preferences: ['Short answers', 'Metric units', 'Times on the 24-hour clock'],
      summary: 'Sam buys coffee for a small roastery. Sam is planning its spring launch.',
    },
  ],
  memories: MEMORIES.map(([source, box, saved_on, text], index): Memory => ({
    id: `mem_${(0x5a01 + index).toString(16)}`,
    text,
    source,
    box,
    saved_on,
  })),
  suppressed: [],
  accounts: [
    { id: 'acct_home', provider: 'gmail', email: 'sam@example.com' },
    { id: 'acct_work', provider: 'outlook', email: 'sam@roastery.example' },
  ],
  mail: [
    {
      id: 'mail_1',
      account: 'acct_home',
      from: 'tickets@rail.example',
      subject: 'Your train to Lisbon',
      body: 'Booking QX4821: Porto 08:32, Lisbon 11:22, coach 4, seat 61.',
      date: '2026-11-20T10:15:00Z',
    },
    {
      id: 'mail_2',
      account: 'acct_home',
      from: 'studio@clay.example',
      subject: 'Invoice for the ceramics course',
      body: 'The invoice for the winter term comes to 180.00 euros, due on 10 December.',
      date: '2026-11-25T16:40:00Z',
    },
    {
      id: 'mail_3',
      account: 'acct_work',
      from: 'orders@printers.example',
      subject: 'Invoice 2291 for the launch labels',
      body: 'Here is the invoice for 3,000 labels: 640.50 euros. Proofs follow on Friday.',
      date: '2026-12-01T08:05:00Z',
    },
    {
      id: 'mail_4',
      account: 'acct_work',
      from: 'export@cooperative.example',
      subject: 'Samples are on their way',
      body: 'Two washed lots and one natural left today. Tracking number: CP73310.',
      date: '2026-12-03T13:30:00Z',
    },
  ],
  events: [
    {
      id: 'event_1',
      summary: 'Cupping',
      start: '2026-01-05T11:00:00Z',
      end: '2026-01-05T11:30:00Z',
      repeat_days: 1,
      location: 'The lab',
    },
    {
      id: 'event_2',
      summary: 'Spring launch review',
      start: '2026-01-08T14:00:00Z',
      end: '2026-01-08T15:00:00Z',
      repeat_days: 7,
      description: 'Budget, labels and dates.',
    },
  ],
  drive: [
    {
      id: 'drive_1',
      name: 'Spring launch plan',
      mimeType: 'application/vnd.google-apps.document',
      modifiedTime: STAMP,
      text: 'Three coffees, new packaging, and a tasting in the shop.',
    },
    {
      id: 'drive_2',
      name: 'Supply contract 2026.pdf',
      mimeType: 'application/pdf',
      modifiedTime: STAMP,
      text: 'Forty bags a year from the cooperative, reviewed each November.',
    },
  ],
  notes: [
    {
      id: 'note_1',
      title: 'Launch checklist',
      lastEdited: STAMP,
      text: 'Labels, photos, tasting.',
    },
    { id: 'note_2', title: 'Cupping log', lastEdited: STAMP, text: 'Lot 14: apricot, black tea.' },
  ],
  spreadsheets: [
    {
      id: 'sheet_budget',
      title: 'Spring launch budget',
      modifiedTime: STAMP,
      sheets: [
        {
          title: 'Budget',
          rows: [
            ['Item', 'Euros', 'Paid'],
            ['Labels', '640.50', 'no'],
            ['Photos', '900.00', 'yes'],
          ],
        },
      ],
    },
  ],
  files: [
    {
      id: '/notes/launch.md',
      type: 'markdown',
      content: '# Spring launch\n\nAsk the printers about recycled paper.\n',
      updated_at: STAMP,
    },
    {
      id: '/agents/tempo/settings.json',
      type: 'json',
      content: '{"focusUntil":"11:00"}',
      updated_at: STAMP,
    },
  ],
  pages: [
    {
      id: 'https://coffee.example/storing-green-coffee',
      title: 'Storing green coffee',
      content: 'Keep green coffee cool, dry and in lined bags, and roast it within a year.',
    },
    {
      id: 'https://rail.example/porto-lisbon',
      title: 'Trains from Porto to Lisbon',
      content: 'A fast train leaves every hour and takes just under three hours.',
    },
  ],
  outbox: [],
};
