import { chromium } from 'playwright';
import { bundleForPage } from '../browser/bundle';
import { LOOPBACK_ONLY } from '../browser/launch';
import { ensureChromium } from '../setup/chromium';
import type * as inPage from './draw/in-page';

type InPage = typeof inPage;

/** Calls a function of `draw/in-page.ts` in Chromium, which draws, decodes and scales as it does for the product. */
export type Studio = <Name extends keyof InPage>(
  name: Name,
  ...values: Parameters<InPage[Name]>
) => Promise<Awaited<ReturnType<InPage[Name]>>>;

export async function inStudio(work: (studio: Studio) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: await ensureChromium(),
    args: [LOOPBACK_ONLY, '--disable-gpu'],
  });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: await bundleForPage('tools/pixels/draw/in-page.ts') });
    const studio: Studio = (name, ...values) =>
      page.evaluate(`winnow.${name}(...${JSON.stringify(values)})`);
    const missing = await studio('findMissingFonts');
    if (missing.length > 0)
      throw new Error(
        `These fonts are missing: ${missing.join(', ')}. Debian has them in fonts-noto-core and fonts-noto-cjk.`,
      );
    await work(studio);
  } finally {
    await browser.close();
  }
}
