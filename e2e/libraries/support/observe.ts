import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../../../tools/browser/extension';
import { awaitJudgement } from '../../hard-cases/checks';
import { expect } from '../../support/fixtures';
import type { Stored } from './cases';
import { IS_CONTROL } from './fixtures';

export function notes(page: Page) {
  return page.evaluate<string[]>('notes');
}

export async function stored(page: Page): Promise<Stored> {
  const cookies = await page.context().cookies();
  return {
    ...Object.fromEntries(cookies.map(({ name, value }) => [name, decodeURIComponent(value)])),
    ...(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))),
  };
}

/** Unlike Playwright's own test, this takes a transparent element as hidden. */
export function shows(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.some((element) => {
      const { width, height } = element.getBoundingClientRect();
      const options = { visibilityProperty: true, opacityProperty: true };
      return element.checkVisibility(options) && width * height > 0;
    }),
  );
}

/** The colours painted in a part of the window, each as `red,green,blue`. */
export async function colours(
  page: Page,
  clip: { x: number; y: number; width: number; height: number },
) {
  const picture = await page.screenshot({ clip, caret: 'initial' });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
    canvas.drawImage(bitmap, 0, 0);
    const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    const found = new Set<string>();
    for (let at = 0; at < data.length; at += 4) found.add(data.subarray(at, at + 3).join());
    return [...found].sort();
  }, picture.toString('base64'));
}

/** Pixels catch every kind of backdrop and blur, whatever draws it. */
export async function isDimmed(page: Page) {
  const edge = await colours(page, { x: 0, y: 300, width: 8, height: 100 });
  return edge.join(' ') !== '0,0,0 255,255,255';
}

/** What takes the mouse in the page's place. Winnow's own notice is outside the body, and may. */
export function covers(page: Page) {
  return page.evaluate(() =>
    [200, 640, 1080].flatMap((x) =>
      [10, 200, 400, 600, 790].flatMap((y) => {
        const hit = document.elementFromPoint(x, y) ?? document.documentElement;
        const isFine = hit.closest('#r0') ?? !hit.matches('html, body, body *');
        return isFine ? [] : `${x},${y}: <${hit.localName} ${hit.getAttribute('class') ?? ''}>`;
      }),
    ),
  );
}

/** Waits until `selector` has opened and finished fading in, and Winnow has judged the page since. */
export async function awaitOpened(page: Page, selector: string) {
  const element = page.locator(selector).first();
  await expect(element, 'the library should open it').toBeAttached();
  await element.evaluate(async (opened) => {
    await new Promise(requestAnimationFrame);
    const entrances = (opened.getRootNode() as Document | ShadowRoot)
      .getAnimations()
      .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 4000);
    await Promise.allSettled(entrances.map(({ finished }) => finished));
  });
  if (IS_CONTROL) return;
  await waitUntilSettled(page);
  await awaitJudgement(page);
}
