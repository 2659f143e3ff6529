import { expect, test } from 'vitest';
import { disclosesPayment } from './disclosures';

test.each([
  ['Paid partnership', true],
  ['Brought to you by Acme', true],
  ['提供：アクメ', true],
  ['एक्मे द्वारा प्रायोजित', true],
  ['Sponsored walks are back', false],
  ['In partnership with the council, the school has opened a second library', false],
])('"%s" discloses a payment: %s', (line, expected) => {
  expect(disclosesPayment(line)).toBe(expected);
});
