import { expect, test } from 'vitest';
import { isRefusable } from './refusable';

function judge(wording: string): boolean {
  const [text, ...buttons] = wording.split('|');
  return isRefusable({ text: text.toLowerCase(), buttons, isNamed: false });
}

test.each([
  'This website uses cookies to enhance the user experience.|I understand|I decline',
  'We use cookies for analytics. If you decline, your information won’t be tracked.|Accept|Decline',
  'We use cookies for analytics and ads, as our terms describe.|Accept all|Reject all',
  'We value your privacy.|Accept all|Necessary only',
  'Wir verwenden Cookies für Statistik und Werbung.|Akzeptieren|Ablehnen',
])('may refuse "%s"', (wording) => {
  expect(judge(wording)).toBe(true);
});

test.each([
  'We have updated our terms, and how we use cookies.|Accept all|Decline all',
  'We use cookies to improve the site. Do you accept them and our terms of sale?|Accept|Decline',
  'We use cookies for analytics. If you decline, you will be logged out.|Accept all|Reject all',
  'We use cookies for analytics. Declining deletes all files.|Accept|Decline',
  'We use cookies for analytics. If you decline cookies, your subscription ends.|Accept|Decline',
  'Invitation: our cookie tasting|Accept|Decline',
  'Share your personal data with your doctor?|Agree|Decline',
  '|Accept|Decline',
])('leaves "%s" unanswered', (wording) => {
  expect(judge(wording)).toBe(false);
});
