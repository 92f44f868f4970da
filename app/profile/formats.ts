export function isMemoryId(text: string): boolean {
  return /^mem_[\w-]+$/.test(text);
}

/** A day that the calendar has, as YYYY-MM-DD. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** A date and time in ISO 8601, with or without an offset. */
export function isTime(text: string): boolean {
  const time = /^T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/;
  return isDay(text.slice(0, 10)) && time.test(text.slice(10));
}
