import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { JSHandle, Page } from 'playwright';

const ONE_IN = 3;

function isSampled(name: string): boolean {
  return createHash('sha256').update(name).digest().readUInt32BE() % ONE_IN === 0;
}

/** Leaves a picture of each block in the sample, outlined, in the page as it is with Winnow off. */
export async function photographSample(
  page: Page,
  id: string,
  blocks: JSHandle<Element[]>,
  folder: string,
): Promise<void> {
  for (const [index, block] of await blocks.getProperties()) {
    const name = `${id.replace(/[^\w.-]/g, '_')}.${index}`;
    if (!isSampled(name)) continue;
    await page.waitForFunction((element: Element) => element.checkVisibility(), block);
    const outline = await block.evaluateHandle((element: Element) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      const box = document.documentElement.appendChild(document.createElement('div'));
      box.style.cssText = `all: initial; position: fixed; z-index: 2147483647; outline: 6px solid magenta; outline-offset: -3px; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
      return box;
    });
    await page.screenshot({ path: join(folder, `${name}.jpg`), timeout: 90_000 });
    await outline.evaluate((box) => box.remove());
  }
}
