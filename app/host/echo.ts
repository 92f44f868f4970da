import { SECRET_PREFIX } from '../engine/secret-reference.ts';
import { secretMask } from '../engine/secret-mask.ts';
import type { Secrets } from '../engine/secrets.ts';

const CREDENTIAL_NAME = /auth|token|key|secret|cookie|session|password/i;
/** These say whose data is wanted, and that data rightly repeats them. */
const PUBLIC_NAME = /^(accept|host$|origin$|referer$|user-agent$)|(tenant|locale)(-id)?$/i;
const MIN_CREDENTIAL_LENGTH = 8;

const HTML_ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** How an error page or a redirect may spell a value. */
const SPELLINGS: ((value: string) => string)[] = [
  (value) => encodeURIComponent(value.toWellFormed()),
  (value) => value.replaceAll(/[&<>"']/g, (character) => HTML_ENTITIES[character] ?? character),
];

/** Masks whatever a host repeats of the secrets and of the user's own headers. */
export function echoMask(
  secrets: Secrets,
  headers: Record<string, string>,
): (text: string) => string {
  const known = [...secrets, ...Object.entries(headers).flatMap(credentialsIn)];
  const respelled = SPELLINGS.map((spell) =>
    known.flatMap(([reference, value]): [string, string][] =>
      spell(value) === value ? [] : [[reference, spell(value)]],
    ),
  );
  const masks = [known, ...respelled].map((entries) => secretMask(new Map(entries)));
  return (text) => masks.reduce((masked, mask) => mask(masked), text);
}

export function hiddenHeaders(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.keys(headers).map((name) => [name, referenceFor(name)]));
}

/** The whole value, and its long parts: the token after `Bearer`, or each cookie's value. */
function credentialsIn([name, value]: [string, string]): [reference: string, value: string][] {
  if (PUBLIC_NAME.test(name)) return [];
  const parts = [
    value,
    ...value.split(/[\s;,]+/).map((part) => part.replace(/^[^=]+=(?=[^=])/, '')),
  ];
  return [...new Set(parts)]
    .filter(
      (part) =>
        part.length >= MIN_CREDENTIAL_LENGTH || (part === value && CREDENTIAL_NAME.test(name)),
    )
    .map((part, index) => [referenceFor(index === 0 ? name : `${name}-${index}`), part]);
}

function referenceFor(name: string): string {
  return `${SECRET_PREFIX}header-${name}`;
}
