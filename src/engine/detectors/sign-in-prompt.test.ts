import { expect, test } from 'vitest';
import { reasonToHide, saying, type Place } from '../testing/floating';
import { h, type Tree } from '../testing/tree';

test.each<[Place, string]>([
  ['corner', 'Sign in to Daily Ledger with Google|Continue as Anna|×'],
  ['modal', 'Create a free account for recommendations.|Continue with Google|×'],
  ['modal', 'Thanks for visiting.|Log in|Stay logged out'],
  ['corner', 'Connectez-vous pour retrouver vos favoris.|Se connecter|Fermer'],
])('hides a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBe('signInWords');
});

test.each<[Place, string]>([
  ['modal', 'Sign in|Continue with Google|×'],
  ['modal', 'Create a free account for recommendations.|Continue with Google'],
  ['modal', 'Sign in to continue reading.|Continue with Google|Not now'],
  ['corner', 'Session timed out.|Log in|Not now'],
  ['corner', 'Votre session a expiré.|Se connecter|Plus tard'],
  ['modal', 'Sign in for a faster checkout.|Sign in|Continue as guest'],
])('keeps a %s that says "%s"', (place, wording) => {
  expect(reasonToHide(place, saying(wording))).toBeUndefined();
});

test.each<Tree>([
  h('iframe', { label: 'Sign in with Nimbus dialog' }),
  h('iframe', { address: 'https://id.example/gsi/iframe/select?client=1' }),
  h(
    'iframe',
    {},
    'Sign in to news.example with Nimbus. Anna Berg. To continue, Nimbus shares a name.',
  ),
])('hides one-tap frame %# only in a corner, and away from a login page', (frame) => {
  expect(reasonToHide('corner', [frame])).toBe('signInWords');
  expect(reasonToHide('modal', [frame])).toBeUndefined();
  expect(reasonToHide('corner', [frame], { path: '/login' })).toBeUndefined();
});
