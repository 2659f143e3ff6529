import type { Page } from 'playwright';
import { sample, type Profile } from './sampler';

/**
 * Samples a page's thread across a navigation. If that swaps the process, the browser starts the
 * profile anew there. Null if it began after the document did, and so may miss `document_start`.
 */
export async function profileNavigation(
  page: Page,
  navigate: () => Promise<void>,
): Promise<Profile | null> {
  const devtools = await page.context().newCDPSession(page);
  const { frameTree } = await devtools.send('Page.getFrameTree');
  let documentStart = -Infinity;
  devtools.on('Page.lifecycleEvent', ({ name, frameId, timestamp }) => {
    if (name === 'init' && frameId === frameTree.frame.id) documentStart = timestamp * 1e6;
  });
  await devtools.send('Page.enable');
  await devtools.send('Page.setLifecycleEventsEnabled', { enabled: true });
  const profile = await sample(devtools, navigate);
  await devtools.detach();
  return profile.startTime <= documentStart ? profile : null;
}
