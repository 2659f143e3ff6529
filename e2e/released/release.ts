import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright/test';
import { waitUntilSettled } from '../../tools/browser/extension';
import { expect, test as base, type Winnow } from '../support/fixtures';
import { leave } from '../support/leave';
import { store } from '../support/records';
import { downloaded } from '../support/tools';

interface Database {
  version: number;
  stores: Record<
    string,
    {
      keyPath: string | null;
      autoIncrement: boolean;
      indexes: { name: string; keyPath: string; unique: boolean; multiEntry: boolean }[];
      records: { key: string; value: { numbers?: ArrayLike<number> } }[];
    }
  >;
}

export interface Profile {
  dumpedAt: number;
  storageLocal: Record<string, unknown>;
  indexedDB: Record<string, Database>;
  visibleById: Record<string, Record<string, boolean>>;
}

export interface Slot {
  fingerprint: string;
  seen: number;
  firstSeen: number;
  lastUsed: number | null;
  hovers: number;
  clicks: number;
  restores: number;
}

export interface Stats {
  page: Record<string, unknown>;
  blocks: { category: string; excerpt: string; reasons: { code: string }[] }[];
  adSlots: { allowance: number; policy: string; slots: Slot[]; replacements: unknown[] };
}

export const RIVER = 'https://news.example/2026/river';
export const WEIR = 'https://docs.example/guide/weir';
export const CAFE = 'https://xn--bcher-kva.example/caf%C3%A9?utm_source=x';
export const BANK = 'https://bank.example/';

export function pathOf(name: string) {
  return fileURLToPath(new URL(`data/${name}`, import.meta.url));
}

export function released(name: string) {
  return readFileSync(pathOf(name), 'utf8');
}

const NOW = Date.now();

/** A released file as if it had been written just now, because places expire and slots lapse. */
export function recent(name: string) {
  const dump = released(posix.join(posix.dirname(name), 'profile.json'));
  const shift = NOW - (JSON.parse(dump) as Profile).dumpedAt;
  return released(name)
    .replace(/(?<=": ?)\d{13}\b/g, (time) => String(Number(time) + shift))
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) =>
      new Date(Date.parse(time) + shift).toISOString(),
    );
}

export const profile = JSON.parse(recent('profile.json')) as Profile;

/** Runs in a page. The schemas are the released ones, so a later build has to upgrade them itself. */
async function writeDatabases(databases: Record<string, Database>) {
  for (const [name, { version, stores }] of Object.entries(databases)) {
    // Asked for in one task, so that the worker cannot create its own in between.
    indexedDB.deleteDatabase(name);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { indexes, records, ...options }] of Object.entries(stores)) {
        const created = opening.result.createObjectStore(storeName, options);
        for (const index of indexes) created.createIndex(index.name, index.keyPath, index);
        for (const { key, value } of records) {
          // JSON has no typed arrays.
          if (value.numbers) value.numbers = Uint32Array.from(value.numbers);
          created.put(value, options.keyPath ? undefined : key);
        }
      }
    };
    await new Promise((done, fail) => {
      opening.onsuccess = done;
      opening.onerror = () => fail(opening.error);
    });
    opening.result.close();
  }
}

export async function loadProfile(winnow: Winnow, { indexedDB, storageLocal } = profile) {
  await (await winnow.session.controlPage()).evaluate(writeDatabases, indexedDB);
  await store(winnow, storageLocal);
}

/** Serves the releases' pages, and leaves nothing of a profile to the next test. */
export const test = base.extend({
  winnow: async ({ winnow }, use) => {
    for (const folder of ['', '3c9ac0e/']) {
      const files: Record<string, { file: string; contentType: string }> = JSON.parse(
        released(`${folder}pages/urls.json`),
      );
      for (const [url, { file, contentType }] of Object.entries(files))
        winnow.serve(url, readFileSync(pathOf(folder + file)), { 'content-type': contentType });
    }
    await use(winnow);
    for (const page of winnow.pages)
      if (!page.isClosed() && page.url().startsWith('https:')) await leave(winnow, page);
    const control = await winnow.session.controlPage();
    await control.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('library').onsuccess = done)),
    );
  },
});

/** Blocks go by their id or, where a rule must not see one, by `data-t`. */
export function expectVisible(page: Page, expected: Record<string, boolean>) {
  const read = (ids: string[]) =>
    Object.fromEntries(
      ids.map((id) => [
        id,
        (
          document.getElementById(id) ?? document.querySelector(`[data-t="${id}"]`)
        )?.checkVisibility({ visibilityProperty: true }) ?? 'missing',
      ]),
    );
  return expect.poll(() => page.evaluate(read, Object.keys(expected))).toEqual(expected);
}

/** Returns once the page shows and hides what it did in the release. */
export async function openAsReleased(winnow: Winnow, url: string, { visibleById } = profile) {
  const page = await winnow.newPage();
  await page.goto(url);
  // Off makes no mark, so there Winnow's answer shows that it has read its settings.
  if (url === BANK) expect((await winnow.report(page)).state).toBe('off');
  else await waitUntilSettled(page);
  await expectVisible(page, visibleById[url]);
  return page;
}

export async function openExportTab(winnow: Winnow, page: Page) {
  const popup = await winnow.popup(page);
  await popup.getByRole('tab', { name: 'Export' }).click();
  await popup.getByLabel('Include excerpts').check();
  return popup;
}

export async function exportStats(popup: Page) {
  return JSON.parse(await downloaded(popup, 'Export JSON')) as Stats;
}
