import { expect, test } from 'vitest';
import { MAX_SITES, MAX_STORED_CHARACTERS } from './limits';
import type { SiteRecord } from './record';
import { SiteStore } from './store';

function storeWith(entries: Record<string, unknown> = {}) {
  const items = new Map(Object.entries(entries));
  const store = new SiteStore({
    get: async (key) => (key === null ? Object.fromEntries(items) : { [key]: items.get(key) }),
    set: async (changes) =>
      Object.entries(changes).forEach(([key, value]) => items.set(key, value)),
    remove: async (keys) => keys.forEach((key) => items.delete(key)),
  });
  return { store, items };
}

const withMarks = (count: number) => (record: SiteRecord) => ({
  ...record,
  pages: [{ address: 1, title: 1, marks: Array.from({ length: count }, () => 123_456_789) }],
});

test('10,000 sites leave the most recently visited ones', async () => {
  const { store, items } = storeWith();
  for (let site = 0; site < 10_000; site++) {
    await store.update(`${site}.example`, withMarks(1));
    if (site % 100 === 0) await store.update('daily.example', withMarks(1));
  }
  expect(items.size).toBe(MAX_SITES + 1);
  expect(['daily', '9999', '0'].map((name) => items.has(`site:${name}.example`))).toEqual([
    true,
    true,
    false,
  ]);
});

test('large records are bounded by their size', async () => {
  const { store, items } = storeWith();
  for (let site = 0; site < 200; site++) await store.update(`${site}.example`, withMarks(4000));
  items.delete('siteIndex');
  const size = [...items.values()].reduce(
    (sum: number, record) => sum + JSON.stringify(record).length,
    0,
  );
  expect(size).toBeLessThanOrEqual(MAX_STORED_CHARACTERS);
  expect(size).toBeGreaterThan(0.9 * MAX_STORED_CHARACTERS);
});

test('a damaged record is left as it is, and a damaged index is rebuilt', async () => {
  const { store, items } = storeWith({ 'site:bad.example': 'rubbish', siteIndex: 7, settings: {} });
  await expect(store.update('bad.example', withMarks(1))).rejects.toThrow('bad.example is damaged');
  await store.update('good.example', withMarks(1));
  expect(items.get('site:bad.example')).toBe('rubbish');
  expect(items.get('siteIndex')).toMatchObject({
    sites: [
      ['good.example', expect.any(Number)],
      ['bad.example', 9],
    ],
  });
  await store.forget('bad.example');
  expect([...items.keys()].sort()).toEqual(['settings', 'site:good.example', 'siteIndex']);
  await store.forgetAll();
  expect([...items.keys()]).toEqual(['settings']);
});
