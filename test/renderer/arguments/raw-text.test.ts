import { describe, expect, it } from 'vitest';
import type { DataType } from '../../../app/contract/data-type.ts';
import { rawViewOf, textOfRawView, unwrapCall } from '../../../renderer/arguments/raw-text.ts';

const string: DataType = { kind: 'string', label: 'String' };
const object = (...properties): DataType => ({ kind: 'object', label: 'Input', properties });
const login = object(
  { name: 'user', type: string },
  { name: 'key', type: string, secret: 'TOKEN' },
);
const type = object({ name: 'logins', type: { kind: 'list', label: 'List', item: login } });
const types = {};

describe('a pasted call', () => {
  const args = String.raw`{"note":"say \"hi\"","price":19.90}`;
  it.each([
    `{"name":"send","arguments":${args}}`,
    `{"name":"send","arguments":${JSON.stringify(args)}}`,
    `{"type":"tool_use","id":"t1","name":"send","input":${args}}`,
    `{"id":"c1","function":{"name":"send","arguments":${JSON.stringify(args)}}}`,
  ])('is unwrapped from %s', (text) => {
    expect(unwrapCall({ type, types, text })).toEqual({ name: 'send', text: args });
  });

  it('is not seen in a tool’s own properties', () => {
    const own = object({ name: 'name', type: string }, { name: 'input', type: string });
    expect(unwrapCall({ type: own, types, text: '{"name":"a","input":"b"}' })).toBeUndefined();
  });
});

describe('the raw view', () => {
  it('changes no digit and no escape, however often it is opened', () => {
    const once = textOfRawView(
      rawViewOf({ type, types, text: String.raw`{"a":"x\\y\n","b":1.50}` }),
    );
    expect(once).toBe(String.raw`{
  "a": "x\\y\n",
  "b": 1.50
}`);
    expect(textOfRawView(rawViewOf({ type, types, text: once }))).toBe(once);
  });

  it('hides secrets, and gives each back wherever it is moved', () => {
    const text = '{"logins":[{"key":"first$&"},{"key":"second"}]}';
    const view = rawViewOf({ type, types, text });
    expect(view.shown).not.toMatch(/first|second/);
    expect(textOfRawView({ ...view, shown: '["(secret 2)","(secret 1)"]' })).toBe(
      '["second","first$&"]',
    );
    expect(textOfRawView({ ...view, shown: '["(secret 2)",' })).not.toContain('second');
  });
});
