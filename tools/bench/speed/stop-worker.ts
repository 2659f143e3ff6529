import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import type { Session } from '../../browser/extension';

const ATTEMPTS = 10;
const QUIET_MILLISECONDS = 50;

/**
 * Stops the worker, and says whether the browser reports it stopped. The control page goes too: it
 * would keep the extension's process alive, which a real cold start has to launch.
 */
export async function stopWorker(session: Session, page: Page): Promise<boolean> {
  await (await session.controlPage()).close();
  const devtools = await session.context.newCDPSession(page);
  let stopped = false;
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { scriptURL, runningStatus } of versions)
      if (scriptURL.includes(session.extensionId)) stopped = runningStatus === 'stopped';
  });
  await devtools.send('ServiceWorker.enable');
  // An event that is still on its way, such as a tab's closing, wakes the worker again.
  for (let attempt = 0; attempt < ATTEMPTS && !stopped; attempt++) {
    await devtools.send('ServiceWorker.stopAllWorkers');
    await sleep(QUIET_MILLISECONDS);
  }
  await devtools.detach();
  return stopped;
}
