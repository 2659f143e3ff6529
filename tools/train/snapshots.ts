import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { bundleForPage } from '../browser/bundle';
import { PROJECT_ROOT } from '../browser/extension';
import { LOOPBACK_ONLY } from '../browser/launch';
import type { DataPage } from '../data/datasets';
import { visitAll } from '../data/offline-tab';
import { ensureChromium } from '../setup/chromium';
import type { StoredCapture } from './capture-in-page';

async function bundleCapture(): Promise<string> {
  const code = await bundleForPage('tools/train/capture-in-page.ts');
  return `(() => { ${code}; return winnow.captureForTraining(); })()`;
}

/** Runs the product's capture on each page in Chromium. Results are kept until that code changes. */
export async function captureAll(pages: DataPage[]): Promise<(page: DataPage) => StoredCapture> {
  const script = await bundleCapture();
  const digest = (text: string): string =>
    createHash('sha256').update(text).digest('hex').slice(0, 16);
  const folder = join(PROJECT_ROOT, '.cache/snapshots', digest(script));
  const fileOf = (page: DataPage): string => join(folder, `${digest(page.id + page.url)}.json`);
  const missing = pages.filter((page) => !existsSync(fileOf(page)));
  if (missing.length > 0) {
    mkdirSync(folder, { recursive: true });
    const browser = await chromium.launch({
      executablePath: await ensureChromium(),
      args: [LOOPBACK_ONLY],
    });
    try {
      await visitAll(await browser.newContext(), missing, async (tab, page) => {
        await tab.show(page);
        writeFileSync(fileOf(page), await tab.page.evaluate<string>(script));
      });
    } finally {
      await browser.close();
    }
  }
  return (page) => JSON.parse(readFileSync(fileOf(page), 'utf8')) as StoredCapture;
}
