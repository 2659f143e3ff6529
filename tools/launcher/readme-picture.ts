// Writes docs/before-after.png from the real extension: npx tsx tools/launcher/readme-picture.ts
import { join } from 'node:path';
import type { Page } from 'playwright';
import {
  buildExtension,
  launchWithExtension,
  PROJECT_ROOT,
  type Session,
} from '../browser/extension';
import { startDemoServer } from './demo-server';

const PAGE_SIZE = { width: 1120, height: 960 };
const POPUP_SIZE = { width: 400, height: 600 };
const PICTURE_SIZE = { width: 1670, height: 604 };

const STYLE = `
  body { display: flex; gap: 24px; margin: 0; padding: 16px 24px; background: #e9ece9; }
  figure { margin: 0; color: #1c2326; font: 700 22px/40px Helvetica, Arial, sans-serif; }
  img { display: block; height: 524px; border-radius: 8px; outline: 1px solid #c3c9c5; }`;

async function figure(page: Page, caption: string): Promise<string> {
  const png = (await page.screenshot({ animations: 'disabled' })).toString('base64');
  return `<figure>${caption}<img src="data:image/png;base64,${png}"></figure>`;
}

async function takeFigures(session: Session, url: string): Promise<string[]> {
  const page = await session.context.newPage();
  await page.goto(url);
  // The nag is the last noise to arrive.
  await page.locator('#newsletter').waitFor({ state: 'attached' });
  await page.locator('#newsletter').waitFor({ state: 'hidden' });
  const after = await figure(page, 'After');

  const tabId = await session.tabIdOf(page);
  const popup = await session.context.newPage();
  await popup.setViewportSize(POPUP_SIZE);
  await popup.goto(`chrome-extension://${session.extensionId}/src/popup/index.html?tabId=${tabId}`);
  await popup.getByText('Consent banners').first().waitFor();
  const removed = await figure(popup, 'What was removed');

  await session.ask(page, { type: 'show-original', original: true });
  return [await figure(page, 'Before'), after, removed];
}

const extensionDir = process.env.WINNOW_DIST ?? (await buildExtension());
const session = await launchWithExtension({ extensionDir, headless: true, viewport: PAGE_SIZE });
const demo = await startDemoServer();
try {
  const figures = await takeFigures(session, demo.url);
  const sheet = await session.context.newPage();
  await sheet.setViewportSize(PICTURE_SIZE);
  await sheet.setContent(`<!doctype html><style>${STYLE}</style>${figures.join('')}`);
  await sheet.screenshot({ path: join(PROJECT_ROOT, 'docs/before-after.png') });
} finally {
  demo.close();
  await session.close();
}
