import type { Session } from '../browser/extension';
import { openPage } from './open-page';
import type { Target } from './targets';
import { reportFailure } from './terminal';

/** Opens a tab for each target, and resolves when the user has closed them all. */
export async function runInWindow(session: Session, targets: Target[]): Promise<void> {
  const { context } = session;
  const closed = new Promise<void>((resolve) => {
    context.once('close', () => resolve());
    // On macOS the browser outlives its last window.
    context.on('page', (page) => page.once('close', () => context.pages().length || resolve()));
  });
  // With no listener, Playwright would dismiss every alert and confirmation for the user.
  context.on('dialog', () => undefined);

  const setUpTabs = context.pages();
  const tabs = await Promise.all(targets.map(() => context.newPage()));
  await Promise.all(setUpTabs.map((tab) => tab.close()));
  await tabs[0].bringToFront();

  let failures = 0;
  await Promise.all(
    tabs.map((tab, index) =>
      openPage(tab, targets[index].url).catch((error) => {
        if (tab.isClosed()) return;
        failures++;
        reportFailure(error);
      }),
    ),
  );
  if (failures === targets.length) return;
  console.log('Winnow is running: find it under the puzzle piece in the toolbar.');
  console.log('Close the window or press Ctrl+C to stop.');
  await closed;
}
