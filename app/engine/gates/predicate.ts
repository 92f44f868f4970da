import { numberFromText } from '../../json/value.ts';
import type { JsonScalar } from '../../json/value.ts';
import { UserError } from '../../user-error.ts';

export type Predicate =
  | { kind: 'or' | 'and'; terms: Predicate[] }
  | { kind: 'not'; term: Predicate }
  | Comparison;

const OPERATORS = ['==', '!=', '<=', '>=', '<', '>'] as const;
export type Operator = (typeof OPERATORS)[number];

/** A lone operand is parsed as `== true`, and `in` has one right operand for each member. */
export interface Comparison {
  kind: 'comparison';
  left: Operand;
  operator: Operator | 'in';
  right: Operand[];
}

/** Offsets count from the start of the predicate's text. `textOffset` is just inside a string's quotes. */
export type Operand =
  | { kind: 'path'; path: string; offset: number }
  | { kind: 'literal'; value: JsonScalar; textOffset?: number };

export class PredicateError extends UserError {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** Throws `PredicateError`, and nothing else. */
export function parsePredicate(text: string): Predicate {
  return new Parser(text).parse();
}

export function comparisonsOf(predicate: Predicate): Comparison[] {
  if (predicate.kind === 'comparison') return [predicate];
  return predicate.kind === 'not'
    ? comparisonsOf(predicate.term)
    : predicate.terms.flatMap(comparisonsOf);
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const TOKEN = new RegExp(
  String.raw`(?<number>-?\d+(?:\.\d+)?)|(?<string>'[^']*'|"[^"]*")|(?<path>${NAME}(?:\.${NAME})*)|&&|\|\||[=!<>]=|\S`,
  'gu',
);
const KEYWORDS = new Map<string, JsonScalar>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const MAX_NESTING = 200;

class Parser {
  readonly #text: string;
  readonly #tokens: RegExpExecArray[];
  #next = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = [...text.matchAll(TOKEN)];
  }

  parse(): Predicate {
    const predicate = this.#either(0);
    if (this.#next < this.#tokens.length) this.#fail('an operator such as == or &&');
    return predicate;
  }

  #either(depth: number): Predicate {
    return { kind: 'or', terms: this.#separated('||', () => this.#both(depth)) };
  }

  #both(depth: number): Predicate {
    return { kind: 'and', terms: this.#separated('&&', () => this.#term(depth)) };
  }

  #term(depth: number): Predicate {
    if (depth > MAX_NESTING) this.#fail(`at most ${MAX_NESTING} levels of nesting`);
    if (this.#take('!')) return { kind: 'not', term: this.#term(depth + 1) };
    if (!this.#take('(')) return this.#comparison();
    const inner = this.#either(depth + 1);
    this.#expect(')');
    return inner;
  }

  #comparison(): Comparison {
    const left = this.#operand();
    if (this.#take('in')) {
      this.#expect('{');
      const right = this.#separated(',', () => this.#literal() ?? this.#fail('a literal'));
      this.#expect('}');
      return { kind: 'comparison', left, operator: 'in', right };
    }
    const operator = OPERATORS.find((candidate) => this.#take(candidate));
    const right: Operand = operator ? this.#operand() : { kind: 'literal', value: true };
    return { kind: 'comparison', left, operator: operator ?? '==', right: [right] };
  }

  #operand(): Operand {
    const literal = this.#literal();
    if (literal) return literal;
    const token = this.#tokens[this.#next];
    if (!token?.groups?.path) return this.#fail('a field or a literal');
    this.#next++;
    return { kind: 'path', path: token[0], offset: token.index };
  }

  #literal(): Operand | undefined {
    const token = this.#tokens[this.#next];
    const { number, string, path = '' } = token?.groups ?? {};
    const value = number ? numberFromText(number) : (string?.slice(1, -1) ?? KEYWORDS.get(path));
    if (value === undefined) return undefined;
    this.#next++;
    return { kind: 'literal', value, textOffset: token && string ? token.index + 1 : undefined };
  }

  #separated<Item>(separator: string, read: () => Item): Item[] {
    const items = [read()];
    while (this.#take(separator)) items.push(read());
    return items;
  }

  #take(symbol: string): boolean {
    const isNext = this.#tokens[this.#next]?.[0] === symbol;
    if (isNext) this.#next++;
    return isNext;
  }

  #expect(symbol: string): void {
    if (!this.#take(symbol)) this.#fail(`"${symbol}"`);
  }

  #fail(expected: string): never {
    const token = this.#tokens[this.#next];
    const found = token ? `found ${token[0]}` : 'the predicate ends';
    throw new PredicateError(
      `Expected ${expected}, but ${found}.`,
      token?.index ?? this.#text.length,
    );
  }
}
