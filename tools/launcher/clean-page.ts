import { setTimeout as sleep } from 'node:timers/promises';
import { errors, type Page } from 'playwright';
import { errorMessage } from '../../src/common/error-message';
import { toMarkdown } from '../../src/features/reports/markdown';
import type { PageReport, PageState } from '../../src/protocol/report';
import { withDeadline } from '../browser/deadline';
import { waitUntilSettled, type Session } from '../browser/extension';
import { openPage } from './open-page';

export interface CleanedPage {
  report: PageReport;
  before: Buffer;
  after: Buffer;
  markdown: string | null;
}

const LOAD_TIMEOUT = 10_000;
/** Ads and nags often come a moment after the load event. */
const LATE_NOISE_WAIT = 2500;
const CLEANING_TIMEOUT = 60_000;
const MAX_SCREENSHOT = { x: 0, y: 0, width: 2560, height: 8000 };

const OBSTACLES: Partial<Record<PageState, string>> = {
  unsupported: 'it is not an HTML page',
  'too-large': 'the page is too large',
  failed: 'cleaning failed',
};

async function waitForLateNoise(page: Page): Promise<void> {
  try {
    await page.waitForLoadState('load', { timeout: LOAD_TIMEOUT });
  } catch (error) {
    // One stalled tracker holds the load event back for ever, on a page that is fine to clean.
    if (!(error instanceof errors.TimeoutError)) throw error;
  }
  await sleep(LATE_NOISE_WAIT);
}

async function finalReport(session: Session, page: Page): Promise<PageReport> {
  const report = await session.report(page);
  if (report.state !== 'pending') return report;
  await waitUntilSettled(page);
  return session.report(page);
}

function screenshot(page: Page): Promise<Buffer> {
  // Hiding the caret would edit the page, and Winnow would see that.
  return page.screenshot({ fullPage: true, clip: MAX_SCREENSHOT, caret: 'initial' });
}

async function inspect(session: Session, page: Page, withMarkdown: boolean): Promise<CleanedPage> {
  await waitForLateNoise(page);
  const report = await finalReport(session, page);
  const obstacle = OBSTACLES[report.state];
  if (obstacle) throw new Error(report.error ? `${obstacle} (${report.error}).` : `${obstacle}.`);
  const after = await screenshot(page);
  const markdown = withMarkdown ? toMarkdown(await session.ask(page, { type: 'extract' })) : null;
  // A second load would bring other ads, so "before" is this same document.
  await session.ask(page, { type: 'show-original', original: true });
  return { report, before: await screenshot(page), after, markdown };
}

export async function cleanPage(
  session: Session,
  url: string,
  withMarkdown: boolean,
): Promise<CleanedPage> {
  const page = await session.context.newPage();
  try {
    await openPage(page, url);
    const work = withDeadline(
      inspect(session, page, withMarkdown),
      CLEANING_TIMEOUT,
      'the page is not responding.',
    );
    return await work.catch((error) => {
      throw new Error(`Cannot clean ${url}: ${errorMessage(error)}`, { cause: error });
    });
  } finally {
    await page.close();
  }
}
