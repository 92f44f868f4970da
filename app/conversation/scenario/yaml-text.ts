import { Document, isCollection, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import type { Node, ScalarTag } from 'yaml';
import { ExactNumber, isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';

const MAX_FLOW_LENGTH = 80;
/** The scenario, its events and each event always take a line a key. */
const FIRST_FLOW_DEPTH = 3;

const exactNumberTag: ScalarTag = {
  tag: 'tag:toolclass:number',
  default: true,
  identify: (value) => value instanceof ExactNumber,
  resolve: (text) => new ExactNumber(text),
  stringify: ({ value }) => (value as ExactNumber).text,
};

export function toYamlText(scenario: JsonObject): string {
  const document = new Document(null, { customTags: [exactNumberTag] });
  const root: Document<Node> = document;
  root.contents = toNode(scenario, 0);
  return root.toString({ lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true });
}

function toNode(value: JsonValue, depth: number): Node {
  const node = Array.isArray(value)
    ? toSeq(value, depth)
    : isJsonObject(value)
      ? toMap(value, depth)
      : toScalar(value);
  if (isCollection(node) && depth >= FIRST_FLOW_DEPTH) {
    const text = stringifyJson(value);
    node.flow = text.length <= MAX_FLOW_LENGTH && !text.includes('\\n');
  }
  return node;
}

function toSeq(items: JsonValue[], depth: number): YAMLSeq {
  const seq = new YAMLSeq();
  seq.items = items.map((item) => toNode(item, depth + 1));
  return seq;
}

function toMap(object: JsonObject, depth: number): YAMLMap {
  const map = new YAMLMap();
  for (const [key, value] of Object.entries(object)) {
    if (value !== undefined) map.items.push(new Pair(toScalar(key), toNode(value, depth + 1)));
  }
  return map;
}

/** Text that a block or a plain scalar might not give back exactly goes in quotes. */
function toScalar(value: unknown): Scalar {
  const scalar = new Scalar(value);
  if (typeof value === 'string' && /^\s|^<<$|[^\S ]$|[^\P{C}\n]|[\u2028\u2029]/u.test(value)) {
    scalar.type = Scalar.QUOTE_DOUBLE;
  }
  return scalar;
}
