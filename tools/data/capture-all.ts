import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import { PROJECT_ROOT } from '../browser/extension';
import { FEW_PROCESSES, LOOPBACK_ONLY } from '../browser/launch';
import { ensureChromium } from '../setup/chromium';
import type { DataPage } from './datasets';
import { visitAll } from './offline-tab';

/** A renderer that all pages share grows, and slows down until loads time out. */
const PAGES_PER_BROWSER = 100;

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** Shows each page in Chromium and keeps the JSON that `capture` gives, until `code` changes. */
export async function captureAll<Capture>(
  pages: DataPage[],
  code: string,
  capture: (tab: Page, page: DataPage) => Promise<string>,
): Promise<(page: DataPage) => Capture> {
  const folder = join(PROJECT_ROOT, '.cache/snapshots', digest(code));
  const fileOf = (page: DataPage): string => join(folder, `${digest(page.id + page.url)}.json`);
  const missing = pages.filter((page) => !existsSync(fileOf(page)));
  for (let from = 0; from < missing.length; from += PAGES_PER_BROWSER) {
    mkdirSync(folder, { recursive: true });
    const browser = await chromium.launch({
      executablePath: await ensureChromium(),
      args: [LOOPBACK_ONLY, ...FEW_PROCESSES, '--disable-gpu', '--disable-back-forward-cache'],
    });
    try {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      await visitAll(context, missing.slice(from, from + PAGES_PER_BROWSER), async (tab, page) => {
        await tab.show(page);
        writeFileSync(fileOf(page), await capture(tab.page, page));
      });
    } finally {
      await browser.close();
    }
  }
  return (page) => JSON.parse(readFileSync(fileOf(page), 'utf8')) as Capture;
}
