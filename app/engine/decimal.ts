/** Exact arithmetic on the text of JSON numbers, as far as range checks and gates need it. */
export interface Decimal {
  /** The value is `units` times ten to the power of `exponent`. */
  units: bigint;
  exponent: number;
}

/** Jackson's own limit on a number's length. It also bounds the exponent here. */
export const MAX_NUMBER_LENGTH = 1000;

const JSON_NUMBER = /^(-?(?:0|[1-9]\d*))(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

/** Undefined unless the text is a JSON number within the limit. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = text.length <= MAX_NUMBER_LENGTH && JSON_NUMBER.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = '', exponent = '0'] = match;
  if (Math.abs(Number(exponent)) > MAX_NUMBER_LENGTH) return undefined;
  return { units: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

export function compareDecimals(left: Decimal, right: Decimal): number {
  const [leftUnits, rightUnits] = onOneScale(left, right);
  return Math.sign(Number(leftUnits - rightUnits));
}

export function isMultipleOf(value: Decimal, step: Decimal): boolean {
  const [units, stepUnits] = onOneScale(value, step);
  return stepUnits !== 0n && units % stepUnits === 0n;
}

/** Undefined when the value has a fraction. */
export function wholeValueOf(value: Decimal): bigint | undefined {
  const [units, one] = onOneScale(value, { units: 1n, exponent: 0 });
  return units % one === 0n ? units / one : undefined;
}

function onOneScale(left: Decimal, right: Decimal): [bigint, bigint] {
  const exponent = Math.min(left.exponent, right.exponent);
  return [
    left.units * 10n ** BigInt(left.exponent - exponent),
    right.units * 10n ** BigInt(right.exponent - exponent),
  ];
}
