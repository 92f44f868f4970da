import { isFailure } from '../../../app/engine/expectation.ts';
import { describeLive } from './live.ts';
import type { ReportedCall } from './live.ts';
import type { Reporter } from './reporter.ts';
import { describeFinding } from './text.ts';

/** One suite a conversation and one case a call. Unreadable input and project errors are cases in error. */
export function junitReporter(): Reporter {
  return {
    opening: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="toolclass">\n',
    conversation: ({ id, source, calls }) =>
      `  <testsuite name="${escape(id)}" file="${escape(source)}" tests="${calls.length}" ` +
      `failures="${calls.filter(isFailure).length}" errors="0">\n` +
      `${calls.map((call) => testCase(id, call)).join('')}  </testsuite>\n`,
    problem: (description) => errorSuite('unreadable input', description),
    projectError: (description) => errorSuite('project', description),
    finish: () => '</testsuites>\n',
  };
}

function errorSuite(name: string, description: string): string {
  return (
    `  <testsuite name="${name}" tests="1" failures="0" errors="1">\n` +
    `    <testcase classname="${name}" name="${escape(description)}">` +
    `<error message="${escape(description)}"/></testcase>\n  </testsuite>\n`
  );
}

function testCase(conversationId: string, call: ReportedCall): string {
  const name = `${call.function} (event ${call.event})`;
  const details = [
    ...(call.unmet ?? []),
    ...call.findings.map(describeFinding),
    ...describeLive(call),
  ]
    .map(escape)
    .join('\n');
  const reason =
    call.unmet?.[0] ?? call.findings.find(({ severity }) => severity === 'error')?.message ?? '';
  const content = isFailure(call)
    ? `<failure message="${escape(reason)}">${details}</failure>`
    : details && `<system-out>${details}</system-out>`;
  return `    <testcase classname="${escape(conversationId)}" name="${escape(name)}">${content}</testcase>\n`;
}

/** XML has no spelling at all for most control characters and for half a surrogate pair. */
function escape(text: string): string {
  return text
    .replaceAll(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replaceAll(/[<>&"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
