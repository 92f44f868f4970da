import { createParser } from 'eventsource-parser';
import type { SourceItem } from './document.ts';
import { readJsonText } from './json.ts';

export function isEventStream(text: string): boolean {
  return /^\uFEFF?data: ?\{/m.test(text);
}

/** The JSON of each server-sent event. */
export function readEventStream(text: string): SourceItem[] {
  const items: SourceItem[] = [];
  let dataLine = 1;
  const parser = createParser({
    onEvent({ data }) {
      if (!/^\s*(?:\[DONE\])?\s*$/.test(data)) items.push(readJsonText(data, dataLine));
    },
  });
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^data: ?[{[]/.test(line)) {
      // A stream that was copied from a log has often lost the blank lines between its events.
      parser.feed('\n');
      dataLine = index + 1;
    }
    parser.feed(`${line}\n`);
  }
  parser.feed('\n');
  return items;
}
