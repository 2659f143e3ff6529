import type { Page } from 'playwright/test';
import { expect, type Winnow } from './fixtures';

interface DomNode {
  nodeName: string;
  nodeValue: string;
  children?: DomNode[];
  shadowRoots?: DomNode[];
}

function textOf(
  { nodeName, nodeValue, children = [], shadowRoots = [] }: DomNode,
  isInside = false,
): string {
  if (nodeName === 'STYLE') return '';
  const parts = [...children, ...shadowRoots].map((child) =>
    textOf(child, isInside || nodeName === 'WINNOW-INSPECTOR'),
  );
  return [isInside ? nodeValue : '', ...parts].filter(Boolean).join('|');
}

/** The on-page tools are in a closed shadow root, which only the browser's debugger can read. */
export function expectToolText(page: Page) {
  return expect.poll(async () => {
    const devtools = await page.context().newCDPSession(page);
    const { root } = await devtools.send('DOM.getDocument', { depth: -1, pierce: true });
    await devtools.detach();
    return textOf(root);
  });
}

export async function pointAt(page: Page, selector: string) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.mouse.move(x + Math.min(width / 2, 40), y + height / 2);
}

export async function openDashboard(winnow: Winnow, view: string) {
  const page = await winnow.newPage();
  await page.goto(
    `chrome-extension://${winnow.session.extensionId}/src/dashboard/index.html#${view}`,
  );
  await expect(page.locator('main > :nth-child(2)')).toBeVisible();
  return page;
}

export async function downloaded(page: Page, buttonName: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: buttonName, exact: true }).click();
  const chunks: Buffer[] = await (await (await download).createReadStream()).toArray();
  return Buffer.concat(chunks).toString();
}

export async function pick(winnow: Winnow, page: Page, selector: string, ...keys: string[]) {
  await winnow.session.ask(page, { type: 'pick', fromMenu: false });
  await pointAt(page, selector);
  await page.mouse.down();
  await page.mouse.up();
  for (const key of keys) await page.keyboard.press(key);
}

/** Chooses the first row whose name has this text, and keeps its block. */
export async function alwaysKeep(popup: Page, name: string, scope = 'This site') {
  await popup.locator('.choose', { hasText: name }).first().click();
  await popup.getByRole('button', { name: `Always keep: ${scope}` }).click();
}
