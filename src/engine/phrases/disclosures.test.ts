import { expect, test } from 'vitest';
import { Disclosure, disclosureOf } from './disclosures';

test.each<[string, keyof typeof Disclosure]>([
  ['Article continues after this ad', 'Slot'],
  ['— Dalsza część artykułu pod reklamą —', 'Slot'],
  ['Paid partnership', 'Paid'],
  ['Brought to you by Acme', 'Paid'],
  ['提供：アクメ', 'Paid'],
  ['एक्मे द्वारा प्रायोजित', 'Paid'],
  ['Promotion', 'Possible'],
  ['Sponsored walks are back', 'None'],
  ['提供されるサービス', 'None'],
])('"%s" is %s', (text, kind) => {
  expect(disclosureOf(text)).toBe(Disclosure[kind]);
});
