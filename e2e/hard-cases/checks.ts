import type { Page } from 'playwright/test';
import type { Level } from '../../src/common/level';
import { expect, test, type Winnow } from '../support/fixtures';
import { ad, LEVELS } from './site';

/** Runs in the page, which lists its closed shadow roots in `closedRoots`. */
export function findFaults() {
  const roots: ParentNode[] = [document, ...(Reflect.get(window, 'closedRoots') ?? [])];
  const marked: Element[] = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (element.hasAttribute('data-t')) marked.push(element);
    }
  }
  const shows = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    element.getClientRects().length > 0;
  const matters = (element: Element) =>
    !element.closest('[hidden], option, script, annotation, defs') &&
    (element.matches('img, svg, iframe, input, select, textarea, button') ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim()));
  const name = (element: Element) =>
    `<${element.localName} ${element.getAttribute('class') ?? ''}> ${element.textContent.trim().slice(0, 50)}`;

  if (marked.length === 0) return ['the page has no marked element'];
  return marked.flatMap((element) => {
    if (element.getAttribute('data-t') === '0')
      return shows(element) ? `left: ${name(element)}` : [];
    const lost = [element, ...[...element.querySelectorAll('*')].filter(matters)].find(
      (part) => !shows(part),
    );
    return lost ? `lost: ${name(lost)}` : [];
  });
}

/** Everything marked GO is hidden, and everything marked KEEP shows with all that it holds. */
export async function expectWinnowed(page: Page) {
  await expect.poll(() => page.evaluate(findFaults)).toEqual([]);
}

/** Once a newer ad has gone, whatever came before it has been judged too. */
export async function awaitJudgement(page: Page) {
  const late = await page.evaluateHandle((html) => {
    const parent = document.querySelector('h1')!.parentElement!;
    parent.insertAdjacentHTML('beforeend', html);
    return parent.lastElementChild!;
  }, ad());
  await expect
    .poll(() => late.evaluate((element) => element.checkVisibility()), 'a late ad should go')
    .toBe(false);
}

export async function expectScrollsByWheelAndKey(page: Page) {
  const position = () => page.evaluate(() => scrollY);
  const start = await position();
  await page.mouse.move(640, 400);
  await page.mouse.wheel(0, 120);
  await expect.poll(position, 'the wheel should scroll').toBeGreaterThanOrEqual(start + 119);
  await page.keyboard.press('PageDown');
  await expect.poll(position, 'keys should scroll').toBeGreaterThan(start + 300);
}

export function frames(page: Page, count: number) {
  return page.evaluate(async (total) => {
    for (let frame = 0; frame < total; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Playwright's own events miss what a content script logs. */
export async function watchErrors(page: Page) {
  const errors: string[] = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text } }) =>
    errors.push(exception?.description ?? text),
  );
  devtools.on('Runtime.consoleAPICalled', ({ type, args }) => {
    if (type === 'error') errors.push(args.map((arg) => arg.description ?? arg.value).join(' '));
  });
  await devtools.send('Runtime.enable');
  return errors;
}

export async function openAt(winnow: Winnow, level: Level, html: string) {
  await winnow.setLevel(level);
  return winnow.open(html, { settle: level !== 'off' });
}

/** One test for each page and level: the marks hold, and so does `more`. */
export function testPages(
  pages: Record<string, string>,
  levels: readonly Level[] = LEVELS,
  more?: (page: Page, winnow: Winnow) => Promise<void>,
) {
  for (const [name, html] of Object.entries(pages)) {
    for (const level of levels) {
      test(`${name} (${level})`, async ({ winnow }) => {
        const page = await openAt(winnow, level, html);
        await expectWinnowed(page);
        await more?.(page, winnow);
        expect(winnow.pageErrors).toEqual([]);
      });
    }
  }
}
