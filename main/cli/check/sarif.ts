import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic, QuickFix } from '../../../app/contract/diagnostic.ts';
import type { SourceLocation } from '../../../app/contract/location.ts';
import { RULES } from '../../../app/java/rules/all.ts';
import manifest from '../../../package.json' with { type: 'json' };

const PROJECT_ROOT = 'PROJECTROOT';

/** A SARIF 2.1.0 log, as code scanning services and editors read it. */
export function sarifReport(diagnostics: Diagnostic[], folder: string): object {
  const rules = RULES.map(({ id, summary, severity }) => ({
    id,
    shortDescription: { text: summary },
    defaultConfiguration: { level: severity },
  }));
  const run = {
    tool: { driver: { name: 'toolclass', version: manifest.version, rules } },
    originalUriBaseIds: { [PROJECT_ROOT]: { uri: pathToFileURL(`${resolve(folder)}/`).href } },
    columnKind: 'utf16CodeUnits',
    results: diagnostics.map(resultOf),
  };
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  };
}

function resultOf(diagnostic: Diagnostic): object {
  const { file, rule, severity, message, fixes } = diagnostic;
  return {
    ruleId: rule,
    level: severity,
    message: { text: message },
    locations: [
      { physicalLocation: { artifactLocation: artifactOf(file), region: regionOf(diagnostic) } },
    ],
    fixes: fixes?.map((fix) => fixOf(fix, file)),
  };
}

function fixOf({ title, edits }: QuickFix, file: string): object {
  const replacements = edits.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }));
  return {
    description: { text: title },
    artifactChanges: [{ artifactLocation: artifactOf(file), replacements }],
  };
}

function artifactOf(file: string): object {
  return { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: PROJECT_ROOT };
}

function regionOf({ line, column, endLine, endColumn }: SourceLocation): object {
  return { startLine: line, startColumn: column, endLine, endColumn };
}
