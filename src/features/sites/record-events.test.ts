import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Allowance } from '../../storage/settings/settings';
import { NO_RECORD } from '../../storage/site-record/empty-record';
import type { SiteEvent } from '../../storage/site-record/events';
import { DAY, MAX_SLOTS } from '../../storage/site-record/limits';
import { parseRecord, type Appearance, type SiteRecord } from '../../storage/site-record/record';
import { marksElsewhere, recall } from '../memory/recall';
import { allowedSlots } from '../slots/allowance';
import { recordEvents } from './record-events';

const TWO: Allowance = { size: 2, policy: 'lru', unusedDays: 30 };
const NONE: Allowance = { ...TWO, size: 0 };
const OUTLINE = { region: 'top', width: 728, height: 90 } as const;
const LIKENESS: Appearance = {
  ...OUTLINE,
  left: 0,
  top: 0,
  category: 'ad',
  reasons: [],
  veil: 'remove',
};
const PAGE = ['a.0', 'a.1', 'a.2', 'a.3'];

const sighting = (fingerprint: string) => ({ ...OUTLINE, fingerprint, selector: 'main > div.ad' });
const seen = (fingerprint: string): SiteEvent => ({ kind: 'seen', slot: sighting(fingerprint) });
const hover = (fingerprint: string): SiteEvent => ({
  kind: 'hovers',
  slot: sighting(fingerprint),
  displaces: null,
});

/** One event a millisecond. */
function after(events: SiteEvent[], allowance = TWO): SiteRecord {
  return events.reduce(
    (record, event, offset) =>
      recordEvents(record, { sender: 's', offset, events: [event] }, allowance, offset),
    NO_RECORD,
  );
}

describe('the allowance', () => {
  test('free places fill in page order, and being seen or viewed is not use', () => {
    const record = after([
      ...PAGE.map(seen),
      seen('a.3'),
      { kind: 'viewed', fingerprint: 'a.3', milliseconds: 9000 },
    ]);
    expect(record.slots.map(({ lastUsed }) => lastUsed)).toEqual([null, null, null, null]);
    expect(allowedSlots(record, TWO, PAGE, 10)).toEqual(['a.0', 'a.1']);
    expect(allowedSlots(record, NONE, PAGE, 10)).toEqual([]);
  });

  test('a use replaces the least recently used', () => {
    const record = after([...PAGE.map(seen), ...['a.1', 'a.2', 'a.1', 'a.3'].map(hover)]);
    expect(allowedSlots(record, TWO, PAGE, 10)).toEqual(['a.3', 'a.1']);
    expect(record.replacements).toMatchObject([{ entered: 'a.3', left: 'a.2' }]);
  });

  test('after a clearing only restores hold a place, and the figures stay', () => {
    const record = after([
      { kind: 'token', token: '1' },
      ...PAGE.map(seen),
      { kind: 'restores', slot: sighting('a.2'), displaces: null },
      hover('a.3'),
      { kind: 'place', selector: 'main > div.ad', likeness: LIKENESS, sketch: 1 },
      { kind: 'token', token: '2' },
    ]);
    expect(allowedSlots(record, TWO, PAGE, 10)).toEqual(['a.2', 'a.0']);
    expect(record).toMatchObject({ token: '2', places: [] });
    expect(record.slots[0]).toMatchObject({ fingerprint: 'a.3', hovers: 1, lastUsed: 6 });
    const used = recordEvents(record, { sender: 't', offset: 0, events: [hover('a.3')] }, TWO, 9);
    expect(allowedSlots(used, TWO, PAGE, 10)).toEqual(['a.3', 'a.2']);
  });

  test('an unused slot lapses, whether it was once used or only shown', () => {
    const record = after([...PAGE.map(seen), hover('a.1'), { kind: 'shown', fingerprint: 'a.0' }]);
    expect(allowedSlots(record, TWO, PAGE, 29 * DAY)).toEqual(['a.1', 'a.0']);
    expect(allowedSlots(record, TWO, PAGE, 31 * DAY)).toEqual(['a.2', 'a.3']);
  });

  test('a flood of slots does not push out one that holds a place', () => {
    const flood = Array.from({ length: 3 * MAX_SLOTS }, (_, index) => seen(`b.${index}`));
    const record = after([seen('a.0'), hover('a.0'), ...flood]);
    expect(record.slots).toHaveLength(MAX_SLOTS);
    expect(allowedSlots(record, TWO, [], 1000)).toEqual(['a.0']);
  });
});

test('each event counts once, however often its batch is sent again', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.record({
          added: fc.nat(3),
          acknowledged: fc.boolean(),
          copies: fc.integer({ min: 1, max: 3 }),
        }),
      ),
      (steps) => {
        let [record, offset, total] = [NO_RECORD, 0, 0];
        for (const { added, acknowledged, copies } of steps) {
          total += added;
          const events = Array.from({ length: total - offset }, () => seen('a.0'));
          for (let copy = 0; copy < copies; copy++)
            record = recordEvents(record, { sender: 's', offset, events }, TWO, 0);
          if (acknowledged) offset = total;
        }
        expect(record.slots[0]?.seen ?? 0).toBe(total);
      },
    ),
    { seed: 3 },
  );
});

describe('memory', () => {
  const place: SiteEvent = {
    kind: 'place',
    selector: 'main > div.ad',
    likeness: LIKENESS,
    sketch: 5,
  };
  const footer = {
    selector: 'body > footer',
    text: 9,
    elements: 50,
    words: 40,
    quiet: true,
    likeness: LIKENESS,
  };
  const page = (address: number, title: number, text = 9): SiteEvent => ({
    kind: 'page',
    page: { address, title },
    blocks: [{ ...footer, text }],
    marks: [address],
  });
  const templatesAfter = (...events: SiteEvent[]) =>
    recall(after(events), { level: 'focus', allowance: NONE, spared: [] }, 0).templates;

  test('a template needs the same text on two different pages', () => {
    expect(templatesAfter(page(1, 1), page(2, 2))).toHaveLength(1);
    expect(templatesAfter(page(1, 1), page(2, 2, 8))).toEqual([]);
  });

  test('a reload is no second page, nor is the same title at another address', () => {
    expect(templatesAfter(page(1, 1), page(1, 2))).toEqual([]);
    expect(templatesAfter(page(1, 1), page(2, 1))).toEqual([]);
    const known = recall(
      after([page(1, 1), page(2, 2)]),
      { level: 'focus', allowance: NONE, spared: [] },
      0,
    );
    expect(marksElsewhere(known, { address: 1, title: 1 })).toEqual([2]);
  });

  test('a place goes when it was a mistake, or has long been hidden unseen', () => {
    expect(
      recall(after([place]), { level: 'calm', allowance: NONE, spared: [] }, DAY).places,
    ).toHaveLength(1);
    expect(
      recall(after([place]), { level: 'calm', allowance: NONE, spared: [] }, 15 * DAY).places,
    ).toEqual([]);
    expect(
      after([seen('a.0'), place, { kind: 'mistake', selector: 'main > div.ad' }]),
    ).toMatchObject({ places: [], slots: [] });
  });

  test('a record opens as it was stored, and a damaged or newer one says so', () => {
    const record = after([seen('a.0'), hover('a.0'), place, page(1, 1)]);
    expect(parseRecord('a.example', JSON.parse(JSON.stringify(record)))).toEqual(record);
    const places = [{ ...record.places[0], selector: 'a {} body' }];
    expect(() => parseRecord('a.example', { ...record, places })).toThrow(
      'a.example is damaged (at places.0.selector)',
    );
    expect(() => parseRecord('a.example', { version: 2 })).toThrow('newer Winnow');
  });
});
