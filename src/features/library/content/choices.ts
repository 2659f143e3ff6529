import { matchRules, type Located } from '../../../page/read/locate';
import type { Rule } from '../../../storage/rules/rule';
import type { Subject } from './subject';

export function choicesOf(rules: Rule[], page: Located): Subject['choices'] {
  const matches = [...matchRules(rules, page)];
  const [kept, hidden] = ['keep', 'hide'].map((wanted) =>
    matches.flatMap(([element, { action }]) => (action === wanted ? element : [])),
  );
  return { kept, hidden };
}
