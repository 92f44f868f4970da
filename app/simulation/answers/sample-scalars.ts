import { createHash } from 'node:crypto';
import type {
  Constraint,
  DecimalType,
  IntegerType,
  StringFormat,
  StringType,
} from '../../contract/data-type.ts';
import { timeInPattern } from '../../contract/time-pattern.ts';
import { isIdName } from '../../engine/grounding/rules.ts';
import { numberFromText } from '../../json/value.ts';
import type { JsonNumber } from '../../json/value.ts';

/** The same seed always gives the same throws. */
export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  between(low: number, high: number): number {
    return low + (this.#bytes().readUIntBE(0, 6) % Math.max(1, high - low + 1));
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }

  hex(length: number): string {
    return this.#bytes().toString('hex').slice(0, length);
  }

  #bytes(): Buffer {
    return createHash('sha256')
      .update(`${this.#throws++} ${this.#seed}`)
      .digest();
  }
}

const ADJECTIVES = ['Amber', 'Cedar', 'Coral', 'Golden', 'Maple', 'Misty', 'Silver', 'Velvet'];
const NOUNS = ['Bay', 'Field', 'Grove', 'Harbour', 'Meadow', 'Peak', 'Ridge', 'Valley'];

const two = (dice: Dice, low: number, high: number): string =>
  String(dice.between(low, high)).padStart(2, '0');
const monthDay = (dice: Dice): string => `${two(dice, 1, 12)}-${two(dice, 1, 28)}`;
const time = (dice: Dice): string => `${two(dice, 8, 18)}:${two(dice, 0, 59)}:00`;
const dateTime = (dice: Dice): string => `2026-${monthDay(dice)}T${time(dice)}`;
const link = (dice: Dice): string => `https://example.com/${dice.hex(6)}`;

const FORMATTED: Record<StringFormat, (dice: Dice) => string> = {
  uuid: (dice) => `${dice.hex(8)}-${dice.hex(4)}-4${dice.hex(3)}-8${dice.hex(3)}-${dice.hex(12)}`,
  date: (dice) => `2026-${monthDay(dice)}`,
  'date-time': (dice) => `${dateTime(dice)}Z`,
  'zoned-date-time': (dice) => `${dateTime(dice)}Z`,
  'local-date-time': dateTime,
  'local-time': time,
  'offset-time': (dice) => `${time(dice)}Z`,
  'year-month': (dice) => `2026-${two(dice, 1, 12)}`,
  'month-day': (dice) => `--${monthDay(dice)}`,
  duration: (dice) => `PT${dice.between(1, 59)}M`,
  period: (dice) => `P${dice.between(1, 28)}D`,
  'iso-duration': (dice) => `P${dice.between(1, 28)}D`,
  'patterned-time': dateTime,
  'zone-id': () => 'Europe/Paris',
  'zone-offset': (dice) => `+${two(dice, 1, 12)}:00`,
  currency: () => 'USD',
  uri: link,
  url: link,
  char: (dice) => String.fromCodePoint(dice.between(65, 90)),
  base64: (dice) => Buffer.from(dice.hex(12), 'hex').toString('base64'),
};

export function sampleText(type: StringType, name: string, dice: Dice): string {
  if (type.timePattern) return timeInPattern(type.timePattern, new Date(`${dateTime(dice)}Z`));
  if (type.format) return FORMATTED[type.format](dice);
  const { least = 0, most } = sizesOf(type.constraints);
  return textFor(name, dice).padEnd(least, 'x').slice(0, most);
}

function textFor(name: string, dice: Dice): string {
  const [adjective = '', noun = ''] = [dice.pick(ADJECTIVES), dice.pick(NOUNS)];
  if (isIdName(name)) return `${noun.slice(0, 3).toUpperCase()}-${dice.between(1000, 9999)}`;
  if (/e_?mail/i.test(name)) return `${adjective}.${noun}@example.com`.toLowerCase();
  if (/(?:url|uri|link)$/i.test(name)) return link(dice);
  if (/phone/i.test(name)) return `202-555-01${two(dice, 0, 99)}`;
  if (/zip|postal/i.test(name)) return String(dice.between(10_000, 99_999));
  if (/currency/i.test(name)) return 'USD';
  return `${adjective} ${noun}`;
}

export function sampleNumber(
  type: IntegerType | DecimalType,
  name: string,
  dice: Dice,
): JsonNumber {
  const bound = (kind: Constraint['kind']): number | undefined => {
    const found = type.constraints?.find((constraint) => constraint.kind === kind);
    return found && 'bound' in found ? Number(found.bound) : undefined;
  };
  const [minimum, maximum, step] = [bound('minimum'), bound('maximum'), bound('multipleOf')];
  const usual = isIdName(name) && type.bits !== 8 ? 1000 : 1;
  const low = minimum ?? Math.min(usual, (maximum ?? Infinity) - 1);
  const high = Math.min(maximum ?? Infinity, low + 98 * usual ** 0.5);
  if (step) return step * dice.between(Math.ceil(low / step), Math.floor(high / step));
  if (type.kind === 'integer') return dice.between(Math.ceil(low), Math.floor(high));
  const cents = dice.between(Math.ceil(low * 100), Math.floor(high * 100));
  return numberFromText((cents / 100).toFixed(2));
}

export function sizesOf(constraints: Constraint[] = []): { least?: number; most?: number } {
  const size = (kind: Constraint['kind']): number | undefined =>
    constraints.flatMap((one) => (one.kind === kind && 'size' in one ? [one.size] : []))[0];
  return { least: size('minSize'), most: size('maxSize') };
}
