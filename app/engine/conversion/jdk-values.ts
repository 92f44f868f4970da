// What the JDK takes as a zone, a currency or an address. Its tables are read from `Intl`.

/** Java refuses the other three-letter names that `Intl` knows, such as `PST`. */
const SHORT_ZONES = new Set(['CET', 'EET', 'GMT', 'MET', 'PRC', 'ROK', 'UCT', 'UTC', 'WET']);
const knownZones = new Set<string>();

export const ZONE_NAME: string = String.raw`[A-Z][\w+-]*(?:/[A-Z][\w+-]*)*`;
export const ZONE_OFFSET: string = String.raw`[+-](?:\d|(?:0\d|1[0-7])(?:(?::[0-5]\d){1,2}|(?:[0-5]\d){1,2})?|18(?:(?::00){1,2}|(?:00){1,2})?)`;

export function isKnownZone(timeZone: string | undefined): boolean {
  if (timeZone === undefined || knownZones.has(timeZone)) return true;
  if (timeZone.length === 3) return SHORT_ZONES.has(timeZone);
  try {
    // Intl ignores letter case and Java does not. An older name of a zone resolves to another name.
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    const isKnown = known === timeZone || known.toLowerCase() !== timeZone.toLowerCase();
    if (isKnown) knownZones.add(timeZone);
    return isKnown;
  } catch {
    return false;
  }
}

let currencyNames: Intl.DisplayNames | undefined;

/** Withdrawn codes count too, as they do in Java. */
export function isKnownCurrency(code: string): boolean {
  currencyNames ??= new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
  return currencyNames.of(code) !== undefined;
}

const NEVER_IN_URI = /[\p{Cc}\p{Z}"<>\\^`{|}]|%(?![\da-fA-F]{2})/u;
const AUTHORITY = String.raw`//(?:(?:[^/?#[\]@]*@)?\[[\da-f:.]+\](?::\d*)?|[^/?#[\]]+|(?=[^]))(?=[/?#]|$)`;
const HIERARCHY = String.raw`(?:${AUTHORITY}|(?!//))[^?#[\]]*(?:\?[^#]*)?`;
const URI = new RegExp(
  String.raw`^(?:[a-z][a-z\d+.-]*:(?:(?=/)${HIERARCHY}|[^/#][^#]*)|(?![^/?#]*:)${HIERARCHY})(?:#[^#]*)?$`,
  'i',
);

/** `java.net.URI` takes a relative reference too, and letters outside ASCII. */
export function isUri(text: string): boolean {
  return !NEVER_IN_URI.test(text) && URI.test(text);
}

const URL_START =
  /^(?:(?:https?|ftp|file):(?:\/\/(?:[^/?#@]*@)?(?:\[[\da-f:.]+(?:%[^\]]+)?\]|[^/?#:[]*)(?::\d*)?(?:[/?#]|$)|(?!\/\/))|mailto:.|jar:.+!\/)/i;

/** `java.net.URL` looks only at the scheme, the host and the port. */
export function isUrl(text: string): boolean {
  return URL_START.test(text.trim());
}
