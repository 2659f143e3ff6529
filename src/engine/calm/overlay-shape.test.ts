import { expect, test } from 'vitest';
import { FIXED, h, hiddenAround, type Props } from '../testing/tree';

function judged(text: string, buttons: string[], props: Props = {}) {
  const controls = buttons.map((label) => h('button', {}, label));
  return hiddenAround(h('div', { key: 'it', ...FIXED, ...props }, text, ...controls));
}

test.each<[string, string[], Props?]>([
  ['Send this newsletter? It goes to all who subscribe.', ['Cancel', 'Send now']],
  ['Move to yearly billing and get 20% off the monthly price.', ['Not now', 'Confirm']],
  ['Your browser is blocking cookies, so we cannot sign you in.', ['OK']],
  ['Flood warning: leave low ground, and get emergency alerts by text.', ['Dismiss']],
  ['Coupon SPRING: 15% off is now live', ['View'], { role: 'status' }],
  ['Here you can turn on notifications for a project.', ['Back', 'Next']],
  ['You can now turn on notifications for a project.', ['Got it']],
  ['Renew your card this week to keep the 30% discount.', ['Go to billing']],
  ['Chocolate cookies were added to your basket.', ['OK']],
  ['We have updated our terms and our privacy policy on personal data.', ['Decline', 'Accept']],
])('keeps "%s"', (text, buttons, props) => {
  expect(judged(text, buttons, props)).toEqual([]);
});

test.each<[string, string[], string, Props?]>([
  ['We would like to send you notifications of the news.', ['Cancel', 'Allow'], 'nag'],
  ['Take 20% off this week only.', ['Shop now'], 'floating', { role: 'alertdialog' }],
  ['Pick the analytics and marketing services to run.', ['I decline', 'Accept all'], 'consent'],
])('hides "%s"', (text, buttons, category, props) => {
  expect(judged(text, buttons, props)).toEqual([['it', category]]);
});
