import type { Page } from 'playwright';
import { PEER_CALLS, PEER_LIBRARIES, type Peer } from '../peers';
import { sample, timeUnder } from './sampler';

const SOURCE = 'peer-call.js';

/** A peer's clone and parse, without its loading. Null if it crashes on the page. */
export async function peerTime(page: Page, peer: Peer): Promise<number | null> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Runtime.evaluate', { expression: `${PEER_LIBRARIES[peer]};0` });
  let crashed = false;
  const profile = await sample(devtools, async () => {
    const { exceptionDetails } = await devtools.send('Runtime.evaluate', {
      expression: `${PEER_CALLS[peer]};0\n//# sourceURL=${SOURCE}`,
    });
    crashed = exceptionDetails !== undefined;
  });
  await devtools.detach();
  return crashed ? null : timeUnder(profile, SOURCE);
}
