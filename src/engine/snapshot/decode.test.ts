import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from './decode';
import { CLOSE, OPEN, TEXT } from './tokens';
import { Trait } from './traits';

const META = { url: '', title: '', description: '', keywords: '', type: '', linkedData: [] };

test('attributes become traits and columns', () => {
  const { traits, purpose, names } = decode(
    [OPEN, 'x-slot', 'data-ad-unit', '', 'id', 'top', OPEN, 'input', 'type', 'EMAIL', CLOSE, CLOSE],
    META,
  );
  expect(traits[0] & Trait.AdAttribute).not.toBe(0);
  expect([names[0], ...purpose]).toEqual(['x-slot top', 'data-ad-unit', ' type=email']);
});

test('any tokens give a tree or an error', () => {
  const token = fc.oneof(
    fc.constantFrom(OPEN, OPEN, TEXT, CLOSE, CLOSE, 0, 9),
    fc.constantFrom('div', 'id'),
  );
  const part = fc.oneof(
    fc.constantFrom([OPEN, 'div'], [TEXT, 'a'], [CLOSE]),
    token.map((own) => [own]),
  );
  const outcomes = { trees: 0, errors: 0 };
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
      let snapshot;
      try {
        snapshot = decode([OPEN, 'body', ...parts.flat(), CLOSE], META);
      } catch (error) {
        expect(String(error)).toContain('tree');
        outcomes.errors++;
        return;
      }
      const { parent, end } = snapshot;
      expect(end.every((own, node) => own > node && own <= (end[parent[node]] ?? end.length))).toBe(
        true,
      );
      outcomes.trees++;
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(Math.min(outcomes.trees, outcomes.errors)).toBeGreaterThan(50);
});
