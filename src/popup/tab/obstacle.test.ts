import { expect, it } from 'vitest';
import { obstacleOf, type Obstacle, type Refusal } from './obstacle';

const NO_ACCESS =
  'Cannot access contents of the page. Extension manifest must request permission to access the respective host.';
const url = 'https://example.com/';

it.each<[Obstacle, Partial<Refusal>]>([
  ['browserPage', { cause: 'Cannot access a chrome:// URL' }],
  ['browserPage', { cause: 'Cannot access a chrome-extension:// URL of different extension' }],
  ['browserPage', { url: 'about:blank' }],
  ['browserPage', { fileAccess: true }],
  ['store', { cause: 'The extensions gallery cannot be scripted.' }],
  [
    'store',
    { url: 'https://addons.mozilla.org/en/', cause: 'Missing host permission for the tab' },
  ],
  ['file', { url: 'file:///page.html' }],
  ['blankOrFile', {}],
  ['errorPage', { url, cause: 'Frame with ID 0 is showing error page' }],
  ['withheld', { allSitesAccess: false }],
  ['policy', { url, cause: 'This page cannot be scripted due to an ExtensionsSettings policy.' }],
  ['unknown', { url, cause: 'The tab was closed.', allSitesAccess: false }],
  ['unknown', { url: 'https://addons.mozilla.org.example/' }],
])('finds %s in %j', (obstacle, facts) => {
  const refusal = { url: undefined, cause: NO_ACCESS, fileAccess: false, allSitesAccess: true };
  expect(obstacleOf({ ...refusal, ...facts })).toBe(obstacle);
});
