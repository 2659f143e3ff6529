import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';

test.each<[Place, string]>([
  ['modal', 'Sam asks for a 15% discount on quote Q-1182.|Approve|Reject'],
  ['modal', 'Sam asks for a 15% discount on quote Q-1182.|Approve|Later'],
  ['modal', 'There is a newer copy of "Flash sale email". Restore it?|Yes|No'],
  ['modal', 'Two versions of "Flash sale" exist.|Keep mine|Keep theirs|×'],
  ['modal', 'Invitation: Black Friday planning|Join|Decline'],
  ['modal', 'Jo offers 90 GBP (10% off).|Accept offer|Counter'],
  ['modal', 'Einladung: Black Friday Planung|Annehmen|Ablehnen'],
  ['corner', 'Priya wants to chat.|Accept|Decline'],
  ['corner', 'Priya adds you to a channel, where you will receive notifications.|Accept|Decline'],
  ['modal', 'Incoming call from Cookie Monster|Accept|Decline'],
  ['bar', 'We have updated our terms, and how we use cookies.|Accept|Decline'],
  ['bar', 'Jo offers 90 GBP (10% off).|Accept|Decline'],
  ['modal', 'We have updated our terms, and how we use cookies.|Accept|Decline'],
  [
    'modal',
    'We use cookies for analytics. If you decline, your account will be closed.|Accept|Decline',
  ],
])('keeps a %s that asks "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test.each([
  ['Get 20% off today.|Shop now|No thanks|×', 'promoWords'],
  ['Get 20% off today.|Yes, I want it|No, I hate savings', 'promoWords'],
  ['Read on in the app.|Get the app|Continue in browser', 'appWords'],
  ['We would like to send you notifications.|Allow|Deny', 'notificationWords'],
  ['Allow cookies?|Accept|Decline', 'consentWords'],
  [
    'We use cookies. If you decline, your visit will not be tracked.|Accept|Decline',
    'consentWords',
  ],
  ['We use cookies. You can reject them in your account settings.|OK', 'consentWords'],
  ['Používáme cookies.|OK|Odmítnout', 'consentWords'],
])('hides "%s"', (wording, reason) => {
  expect(reasonToHide('modal', saying(wording))).toBe(reason);
});
