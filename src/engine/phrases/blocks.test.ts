import { expect, test } from 'vitest';
import { ABOUT_CONTACT, CLOSE } from './blocks';

test.each([
  [CLOSE, ['×', 'close ×', 'schließen'], ['close account']],
  [ABOUT_CONTACT, ['contact us', 'get-in-touch'], ['recontacted']],
])('pattern %# keeps to whole words', (pattern, found, missed) => {
  expect([...found, ...missed].filter((text) => pattern.test(text))).toEqual(found);
});
