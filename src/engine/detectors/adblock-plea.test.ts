import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';

test.each<[Place, string]>([
  [
    'modal',
    'Using an ad blocker? Already a subscriber? Log in|Allow ads|Continue without disabling',
  ],
  ['modal', 'An ad blocker has been detected. We rely on advertising.|Reload page|Close'],
  ['bar', 'Please whitelist us.|×'],
  ['modal', 'Sie nutzen einen Adblocker.|Anleitung|Trotzdem weiterlesen'],
])('hides a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBe('adBlockWords');
});

test.each<[Place, string]>([
  ['modal', 'Ads pay for our journalism. Turn off your ad blocker.|Allow ads|Subscribe'],
  ['modal', 'Turn off your ad blocker to read this story.|Done|×'],
  ['modal', 'Using an ad blocker? Go ad-free for £2 a month.|Continue without ads'],
  ['bar', 'Your ad blocker may prevent the payment form from loading. Disable it.|×'],
])('keeps a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test('keeps a plea that stands in for the content', () => {
  const plea = saying('Please turn off your ad blocker.|Not now');
  expect(reasonToHide('modal', plea, { sentences: 1 })).toBeUndefined();
});
