// `$1,200` is one number and `100,200,300` is a list. In doubt it is a list, since a refusal of an id
// that the user did give costs more than a miss.

/** More than any amount takes, so a long list is not read again for each of its items. */
const REACH = 40;

const GROUPED = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const DECIMAL_COMMA = /^\d+(?:\.\d{3})*,\d\d?$/;
/** Ids in a list are alike in length, and have no fraction and no zero in front. */
const UNLIKE_A_LIST = /^\d\d?,\d{3}$|,0|\./;

export const CURRENCY_CODE = '(?:usd|eur|gbp|jpy|cny|inr|cad|aud|chf)';
const CURRENCY_BEFORE = new RegExp(String.raw`(?:\p{Sc}|\b${CURRENCY_CODE}) ?-?$`, 'u');
const CURRENCY_AFTER = new RegExp(
  String.raw`^ ?(?:\p{Sc}|(?:${CURRENCY_CODE}|dollars|euros|pounds|yen|rupees)\b)(?! ?\d)`,
  'u',
);
/** A JSON array, a row of CSV, the end of a longer id, or a word that announces several. */
const LIST_BEFORE =
  /(?:[[,]-?|[a-z\d][-_]|[a-z#]|\b(?:ids?|skus|numbers|orders|items|tickets|invoices|rooms|rows|lines)(?: are)?[\s:=("']*)$/;
const LIST_AFTER = /^(?:\]|,\S)/;

/** Whether the comma at this offset of a folded text, between two digits, is inside one number. */
export function isInsideNumber(text: string, comma: number): boolean {
  const head = text.slice(Math.max(0, comma - REACH), comma);
  const tail = text.slice(comma, comma + REACH);
  const [start = ''] = /(?:\d+[,.])*\d+$/.exec(head) ?? [];
  const [end = ''] = /^(?:[,.]\d+)+/.exec(tail) ?? [];
  const digits = start + end;
  const isGrouped = GROUPED.test(digits);
  if (!isGrouped && !DECIMAL_COMMA.test(digits)) return false;

  const before = head.slice(0, -start.length);
  const after = tail.slice(end.length);
  if (CURRENCY_BEFORE.test(before) || CURRENCY_AFTER.test(after)) return true;
  const isRow =
    /(?:^|\n)$/.test(before) && /^(?:[\r\n"]|$)/.test(after) && /\n/.test(before + after);
  const isTuple = /[({]$/.test(before) && /^[)}]/.test(after);
  const isList = isRow || isTuple || LIST_BEFORE.test(before) || LIST_AFTER.test(after);
  return isGrouped && !isList && UNLIKE_A_LIST.test(digits);
}

/** Whether the sign at this offset, which no list uses, parts thousands: `1'200`. */
export function partsThousands(text: string, at: number): boolean {
  return (
    /(?<!\d)\d{1,3}$/.test(text.slice(Math.max(0, at - 4), at)) &&
    /^\d{3}(?!\d)/.test(text.slice(at + 1, at + 5))
  );
}
