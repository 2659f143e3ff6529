import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';

test.each<[Place, string]>([
  ['bar', 'Readers like you keep us going. Can you chip in?|Donate|×'],
  ['modal', 'Our winter appeal is under way.|£5|£10|Close'],
  ['bar', 'Independent journalism needs you.|Donate now'],
  ['bar', 'Notre média vit grâce aux dons de ses lecteurs.|Je fais un don|Fermer'],
  ['bar', '当サイトは皆様のご寄付で運営されています。|寄付する|閉じる'],
])('hides a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBe('donationWords');
});

test.each<[Place, string]>([
  ['bar', '£4,210 raised of £10,000|Share|Donate now'],
  ['corner', 'Thank you for your donation of £10.|Close'],
  ['corner', 'Your contribution is waiting for review.|View|×'],
  [
    'modal',
    'You have read your 3 free articles. Support independent journalism.|Become a member|×',
  ],
  ['bar', 'Support independent journalism to access this story.|Become a member'],
  ['corner', 'Help us improve: how was this page?|Give a rating|×'],
])('keeps a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test('keeps an appeal on a page that is for giving', () => {
  const appeal = saying('We rely on readers.|Donate|×');
  expect(reasonToHide('bar', appeal, { path: '/donate' })).toBeUndefined();
});
