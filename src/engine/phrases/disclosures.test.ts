import { expect, test } from 'vitest';
import { Disclosure, disclosureOf } from './disclosures';

test.each<[string, keyof typeof Disclosure]>([
  ['Article continues after this ad', 'Slot'],
  ['— Dalsza część artykułu pod reklamą —', 'Slot'],
  ['Ad content', 'Slot'],
  ['Advertisement. Scroll to continue reading.', 'Slot'],
  ['Publicité - Faites défiler pour continuer', 'Slot'],
  ['This advertisement has not loaded yet, but your article continues below.', 'Slot'],
  ['Story continues below advertisement', 'Slot'],
  ['In partnership with the council, the school has opened a second library', 'None'],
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
