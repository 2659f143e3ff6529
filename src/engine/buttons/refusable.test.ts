import { expect, test } from 'vitest';
import { isRefusable, type Prompt } from './refusable';

function judge(wording: string, around: Partial<Prompt> = {}): boolean {
  const [text, ...buttons] = wording.split('|');
  return isRefusable({
    passages: text.toLowerCase().split('\n'),
    buttons,
    isNamed: false,
    mayBeInApp: false,
    ...around,
  });
}

test.each([
  'This website uses cookies to enhance the user experience.|I understand|I decline',
  'We use cookies for analytics. If you decline, your information won’t be tracked.|Accept|Decline',
  'We use cookies for analytics and ads, as our terms describe.|Accept all|Reject all',
  'We value your privacy.|Accept all|Necessary only',
  'Wir verwenden Cookies für Statistik und Werbung.|Akzeptieren|Ablehnen',
  'Your privacy\nWe use cookies to count visits.|Accept|Decline',
  'One moment\nWe use cookies for analytics.|Accept all|Reject all',
  'Hi! May we use cookies for statistics?|OK|Decline',
  'With your agreement, we and our partners store cookies to measure audiences.|Agree|Disagree',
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
  'Sam wants to share a screen\nThis service uses cookies.|Accept|Decline',
  'Sam wants to share a screen\nWe use cookies to improve quality.|Accept|Decline|Settings',
  'A later flight is free. We use cookies for analytics.|Accept|Decline',
  'Your rental agreement is ready, and we use cookies.|Accept|Decline',
  '|Accept|Decline',
])('leaves "%s" unanswered', (wording) => {
  expect(judge(wording)).toBe(false);
});

test('a name and "Allow all" do not make a grant of access a consent prompt', () => {
  const grant = 'Mapper can read your data\nIts privacy policy applies.|Allow all|Deny';
  expect(judge(grant, { isNamed: true })).toBe(false);
});

test.each([
  ['Accept|Decline', false],
  ['Accept|Necessary only', true],
  ['Accept all|Reject all', true],
])('in an app, "%s" is enough: %s', (buttons, isEnough) => {
  expect(judge(`We use cookies for analytics.|${buttons}`, { mayBeInApp: true })).toBe(isEnough);
});
