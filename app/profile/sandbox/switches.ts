import { CONNECTORS, PROFILE_OPTIONS } from '../options.ts';

const SCOPES = [
  'gmail:read',
  'gmail:send',
  'outlook:read',
  'outlook:send',
  'calendar:read',
  'calendar:write',
  'drive:read',
  'notion:read',
  'sheets:read',
  'sheets:write',
] as const;

export type Scope = (typeof SCOPES)[number];

function named<Group extends string, Name extends string>(
  group: Group,
  names: readonly Name[],
): `${Group}.${Name}`[] {
  return names.map((name) => `${group}.${name}` as const);
}

/** What a call may need. Each is on until the user turns it off, `require-commit` aside. */
export const SWITCHES = [
  'link',
  'approval',
  'intent',
  'policy',
  'require-commit',
  ...named('connection', CONNECTORS),
  ...named('permission', [...CONNECTORS, 'agents', 'imports']),
  ...named('scope', SCOPES),
  ...named('enabled', ['default', ...PROFILE_OPTIONS]),
] as const;

export type SwitchName = (typeof SWITCHES)[number];
export type Switches = Record<SwitchName, boolean>;

export function startsOn(name: SwitchName): boolean {
  return name !== 'require-commit';
}
