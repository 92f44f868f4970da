import { afterEach, expect, test, vi } from 'vitest';
import { parseHostUrl } from '../../../app/host/address.ts';
import { ownHeaders } from '../../../app/host/headers.ts';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [' localhost:8080 ', 'http://localhost:8080'],
  ['HTTPS://Shop.test/api/', 'https://shop.test/api'],
  ['[::1]:9', 'http://[::1]:9'],
])('the address %j reads as %s', (typed, href) => {
  expect(parseHostUrl(typed)).toBe(href);
});

test.each(['', 'ftp://shop.test', 'http://me:hunter2@shop.test', 'shop.test/?key=hunter2'])(
  'the address %j is refused without being repeated',
  (typed) => {
    expect(() => parseHostUrl(typed)).toThrow(/^The host's address(?!.*hunter2)/);
  },
);

test('given headers replace those of the environment, whatever their letter case', () => {
  vi.stubEnv('TOOLCLASS_HOST_HEADERS', 'authorization: old\r\nX-Env: a:b\r\n');
  expect(ownHeaders('\n Authorization : Bearer new \n')).toEqual({
    Authorization: 'Bearer new',
    'X-Env': 'a:b',
  });
});

test.each(['Bearer hunter2', 'A: hunter2\rB: 1', 'A:', 'X-Confiqure-End-User: hunter2'])(
  'the header %j is refused without being repeated',
  (line) => {
    expect(() => ownHeaders(line)).toThrow(/^(?!.*hunter2).*header/);
  },
);
