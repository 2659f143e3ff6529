import Papa from 'papaparse';
import type { Page } from 'playwright/test';
import { expect } from '../support/fixtures';
import { downloaded } from '../support/tools';

export function tableOf(csv: string) {
  expect(csv).toMatch(/^\uFEFF([^\r\n]+\r\n)+$/);
  const { data, errors } = Papa.parse<Record<string, string>>(csv, {
    header: true,
    delimiter: ',',
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data;
}

/** Every path with its type, like `.blocks[].words: number`. */
export function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (value === null) return [`${path}: null`];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key}`));
}

export function pick(value: object, keys: string) {
  return Object.fromEntries(keys.split(' ').map((key) => [key, Reflect.get(value, key)]));
}

/** Each expected item takes one of the actual ones, so two alike need two. More may be left over. */
export function expectAmong(actual: object[], expected: object[], keys: string) {
  const lineOf = (item: object) => JSON.stringify(pick(item, keys));
  const missing = expected.map(lineOf);
  for (const line of actual.map(lineOf))
    if (missing.includes(line)) missing.splice(missing.indexOf(line), 1);
  expect(missing, `Missing from:\n${actual.map(lineOf).join('\n')}`).toEqual([]);
}

export async function saveBackup(dashboard: Page) {
  // The button does nothing until the rules are read. That starts after a frame, and this read queues behind it.
  await dashboard.evaluate(`new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    .then(() => chrome.storage.local.get(null))`);
  return JSON.parse(await downloaded(dashboard, 'Save a backup'));
}
