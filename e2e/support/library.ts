import type { Page } from 'playwright/test';
import type { SavedPage } from '../../src/features/library/store/page';
import { expect, type Winnow } from './fixtures';
import { openDashboard } from './tools';

export async function openEmptyLibrary(winnow: Winnow) {
  const control = await winnow.session.controlPage();
  await control.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('library').onsuccess = done)),
  );
  const page = await openDashboard(winnow, 'library');
  await expect(page.getByText('Nothing saved yet')).toBeVisible();
  return page;
}

export function importFile(library: Page, text: string) {
  const file = { name: 'library.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return library.locator('input[type=file]').setInputFiles(file);
}

export function importPages(library: Page, pages: SavedPage[]) {
  return importFile(library, JSON.stringify({ format: 'winnow-library', version: 1, pages }));
}

export function titles(library: Page) {
  return library.locator('.results > .hits > li > .row .title');
}

export async function expectFound(library: Page, query: string, expected: string[]) {
  await library.getByRole('searchbox').fill(query);
  await expect(titles(library)).toHaveText(expected);
}
