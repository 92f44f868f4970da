import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { curlCommand } from '../../../app/host/curl.ts';

/** The arguments that a real shell would hand to curl. */
function argumentsOf(command: string) {
  const script = `curl() { printf '%s\\0' "$@"; }\n${command}`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

test.skipIf(process.platform === 'win32')("users' text reaches curl as text", () => {
  const body = String.raw`{"note":"it's $(echo no) \"$HOME\" \\ !","price":19.90}`;
  const headers = { 'X-Confiqure-End-User': "o'neil\r\nX-Admin: 1" };
  const command = curlCommand({ kind: 'server', path: '/a b', headers, body }, 'localhost:9/shop/');

  expect(argumentsOf(command)).toEqual([
    '--globoff',
    'http://localhost:9/shop/a%20b',
    '-H',
    'Content-Type: application/json',
    '-H',
    'Accept: application/json',
    '-H',
    "X-Confiqure-End-User: o'neil X-Admin: 1",
    '--data-raw',
    body,
  ]);
});
