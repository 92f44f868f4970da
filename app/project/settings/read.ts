import type { z } from 'zod';
import type { Diagnostic } from '../../contract/diagnostic.ts';
import { JsonError, parseJson } from '../../json/parse.ts';
import { childPointer } from '../../json/pointer.ts';
import { jsonLocator } from '../../schema/locate.ts';
import { UserError } from '../../user-error.ts';
import type { ProjectSources } from '../sources.ts';
import { SETTINGS_FILE } from './file.ts';
import type { KeyPath, SettingsFile } from './file.ts';
import { settingsSchema } from './schema.ts';
import type { Settings } from './schema.ts';

export function readSettings(sources: ProjectSources): SettingsFile {
  const diagnostics: Diagnostic[] = [];
  const file = { file: SETTINGS_FILE, rule: 'settings' };
  let text = '';
  try {
    text = sources.read(SETTINGS_FILE);
    parseJson(text, { maxDepth: 20, refuseRepeatedKeys: true });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnostics.push({ ...file, severity: 'error', ...describeRefusal(error) });
  }

  const isJson = diagnostics.length === 0;
  const locate = jsonLocator(isJson ? text : '', SETTINGS_FILE);
  const report: SettingsFile['report'] = (severity, keys, message) => {
    const location = locate(keys.reduce(childPointer, ''));
    if (location) diagnostics.push({ ...file, ...location, severity, message });
  };
  return { settings: isJson ? validate(JSON.parse(text), report) : {}, diagnostics, report };
}

function describeRefusal(error: UserError): Omit<Diagnostic, 'file' | 'rule' | 'severity'> {
  const isSyntax = error instanceof JsonError;
  const { line, column } = isSyntax ? error : { line: 1, column: 1 };
  const message = isSyntax ? `This is not valid JSON: ${error.message}.` : error.message;
  return { line, column, endLine: line, endColumn: column + 1, message };
}

function validate(value: object, report: SettingsFile['report']): Settings {
  const { data, error } = settingsSchema.safeParse(value);
  if (data) return data;

  const mistakes = error.issues.flatMap(mistakesOf);
  for (const { keys, message } of mistakes) report('error', keys, message);
  const faulty = new Set(mistakes.map(({ keys }) => keys[0]));
  if (faulty.has(undefined) || faulty.has('version')) return {};
  const sound = Object.entries(value).filter(([key]) => !faulty.has(key));
  return settingsSchema.parse(Object.fromEntries(sound));
}

function mistakesOf(issue: z.core.$ZodIssue): { keys: KeyPath; message: string }[] {
  const keys = issue.path as KeyPath;
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(settingsSchema.shape).slice(1).join(', ');
    return issue.keys.map((key) => ({
      keys: [key],
      message: `There is no setting "${key}". The settings are ${known}.`,
    }));
  }
  return [{ keys, message: `In ${keys.join(' > ') || SETTINGS_FILE}: ${causeOf(issue)}.` }];
}

const EXPECTED: Record<string, string> = { array: 'a list', string: 'text in quotes' };

function causeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_key') return issue.issues.map(causeOf).join('; ');
  if (issue.code === 'invalid_type')
    return `${EXPECTED[issue.expected] ?? 'an object'} was expected`;
  return issue.code === 'too_small' ? 'it must not be empty' : issue.message;
}
