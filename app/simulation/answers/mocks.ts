import type { CallEvent, Conversation } from '../../conversation/conversation.ts';
import { readConversationText, describeProblem } from '../../conversation/read.ts';
import { toScenarioEvent } from '../../conversation/scenario/write.ts';
import { identityOf } from '../../engine/conversion/identity.ts';
import { tryParseJson } from '../../json/parse.ts';
import { getOwn, isJsonObject, numberFromText } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { parseDecimal } from '../../engine/decimal.ts';
import { UserError } from '../../user-error.ts';

/** In the project's root. It is a scenario file, and each call in it that has an answer is a mock. */
export const MOCKS_FILE = 'toolclass.mocks.yaml';

export async function readMocks(text: string): Promise<CallEvent[]> {
  if (!/^\s*(?!#|---)\S/m.test(text)) return [];
  const { conversations, problems } = await readConversationText(text, MOCKS_FILE);
  if (problems[0]) throw new UserError(describeProblem(problems[0]));
  return conversations.flatMap(mocksIn);
}

export function mocksIn({ events }: Conversation): CallEvent[] {
  return events
    .filter((event) => event.kind === 'call')
    .filter((call) => call.result ?? call.checks);
}

/** A document of its own is added, so that what the file holds stays as it was written. */
export async function withMock(text: string, mock: CallEvent): Promise<string> {
  const { toYamlText } = await import('../../conversation/scenario/yaml-text.ts');
  const document = toYamlText({ events: [toScenarioEvent(mock)] });
  return text.trim() === '' ? document : `${text.trimEnd()}\n---\n${document}`;
}

/** Of the calls whose arguments all stand in the body, the one that names most; of equals, the last. */
export function findMatch(
  calls: CallEvent[],
  functionName: string,
  body: string,
): CallEvent | undefined {
  const sent = tryParseJson(body);
  const matches = calls.flatMap((call) => {
    const wanted = call.function === functionName ? tryParseJson(call.arguments) : undefined;
    return wanted !== undefined && holds(sent, wanted) ? [{ call, weight: weightOf(wanted) }] : [];
  });
  return matches.toSorted((a, b) => a.weight - b.weight).at(-1)?.call;
}

function holds(sent: JsonValue | undefined, wanted: JsonValue): boolean {
  if (isJsonObject(wanted)) {
    return (
      isJsonObject(sent) &&
      Object.entries(wanted).every(([key, member = null]) => holds(getOwn(sent, key), member))
    );
  }
  if (!Array.isArray(wanted)) return looseText(sent ?? null) === looseText(wanted);
  return (
    Array.isArray(sent) &&
    sent.length === wanted.length &&
    wanted.every((item, index) => holds(sent[index], item))
  );
}

/** Letter case does not count, nor whether a number came in quotes. */
function looseText(value: JsonValue): string {
  const isNumeral = typeof value === 'string' && parseDecimal(value) !== undefined;
  return identityOf(isNumeral ? numberFromText(value) : value).toLowerCase();
}

function weightOf(value: JsonValue | undefined): number {
  if (!isJsonObject(value)) return 1;
  return Object.values(value).reduce((sum: number, member) => sum + weightOf(member), 0);
}
