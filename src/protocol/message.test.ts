import * as v from 'valibot';
import { expect, test } from 'vitest';
import { dispatch, message } from './message';

const MESSAGES = { double: message({ count: v.number() }).replying<string>() };
const send = (received: unknown) =>
  dispatch(
    MESSAGES,
    { double: ({ count }, from: string) => `${2 * count} ${from}` },
    received,
    'tab',
  );

test('a valid message reaches its handler, with its sender', () => {
  expect(send({ type: 'double', count: 2 })).toBe('4 tab');
});

test.each([null, 'double', {}, { type: 'halve' }, { type: 'constructor' }])(
  '%j is refused',
  (received) => {
    expect(() => send(received)).toThrow('not a request that this sender may make');
  },
);

test('a wrong field is named', () => {
  expect(() => send({ type: 'double', count: '2' })).toThrow('of type double (at count)');
});
