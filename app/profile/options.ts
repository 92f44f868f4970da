import { nearestName } from '../contract/nearest.ts';
import { UserError } from '../user-error.ts';

export const CONNECTORS = ['gmail', 'outlook', 'calendar', 'drive', 'notion', 'sheets'] as const;
export const ACTIONS = [
  'email.send',
  'calendar.create_event',
  'sheets.values_update',
  'sheets.values_append',
  'sheets.create_spreadsheet',
  'sheets.add_sheet',
] as const;
export const ADVANCED_FLAGS = ['commit', 'files', 'utilitySearch'] as const;
export const PROFILE_OPTIONS = [...CONNECTORS, ...ACTIONS, ...ADVANCED_FLAGS] as const;

export type Connector = (typeof CONNECTORS)[number];
export type ProfileOption = (typeof PROFILE_OPTIONS)[number];

/** Names that stand for a list of options. */
export const PRESETS = {
  default: [],
  'backend-mcp': [
    'gmail',
    'calendar',
    'drive',
    'notion',
    'email.send',
    'calendar.create_event',
    'commit',
  ],
  'package-mcp': PROFILE_OPTIONS,
} as const satisfies Record<string, readonly ProfileOption[]>;

export type Preset = keyof typeof PRESETS;

/** All that `profileTools` and `--profile-tools` take. */
export const PROFILE_NAMES: string[] = [...Object.keys(PRESETS), ...PROFILE_OPTIONS];

/** In the order in which the SDK lists their tools. Throws `UserError` for a name that is not one. */
export function readOptions(names: readonly string[]): ProfileOption[] {
  const chosen = [...new Set(names.flatMap(optionsNamed))];
  return [
    ...among(chosen, CONNECTORS),
    ...among(chosen, ACTIONS),
    ...among(ADVANCED_FLAGS, chosen),
  ];
}

function optionsNamed(name: string): readonly ProfileOption[] {
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name as Preset];
  const option = PROFILE_OPTIONS.find((known) => known === name);
  if (option) return [option];
  const nearest = nearestName(name, PROFILE_NAMES);
  const help = nearest ? `did you mean "${nearest}"?` : `they are ${PROFILE_NAMES.join(', ')}.`;
  throw new UserError(`${JSON.stringify(name)} is none of the profile tools' options; ${help}`);
}

/** Both lists are always spelt out: where one is missing, newer SDKs fill it, with email sending too. */
export function toolsCall(options: readonly ProfileOption[]): string {
  const listOf = (group: readonly ProfileOption[]): string =>
    among(options, group)
      .map((option) => `"${option}"`)
      .join(', ');
  const flags = among(ADVANCED_FLAGS, options).map((flag) => `${flag}: true`);
  return [
    'profile.tools({',
    `  connectors: [${listOf(CONNECTORS)}],`,
    `  actions: [${listOf(ACTIONS)}],`,
    ...(flags.length > 0 ? [`  advanced: { ${flags.join(', ')} },`] : []),
    '});',
  ].join('\n');
}

function among(
  options: readonly ProfileOption[],
  group: readonly ProfileOption[],
): ProfileOption[] {
  return options.filter((option) => group.includes(option));
}
