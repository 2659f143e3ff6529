import { ESSENTIALS, type Essentials } from '../../src/engine/focus/essentials';
import type { Prediction } from '../../src/engine/model/predict';
import { figure, printTable } from '../bench/table';
import { scoreLines, shownOf } from '../data/lines';
import { mean, scoreTokens } from '../data/score';
import type { Example } from './examples';
import { hiddenInFocus, tokensLeft } from './simulate';

const COLUMNS: [string, (example: Example) => boolean][] = [
  ['F1, wcxb/dev', ({ page }) => page.lines === undefined],
  ['F1, other sets', ({ page }) => page.lines === null],
  ['Recipes whole', ({ page }) => page.group === 'recipes'],
  ['Prices kept', ({ page }) => page.group === 'products'],
];

interface Outcome {
  score: number | null;
  /** What was hidden, for comparison. */
  nodes: string;
}

/** Scores a page with every rule, and then without each in turn. */
function ablate(example: Example, prediction: Prediction): Outcome[] {
  const { lines } = example.page;
  const before = lines && shownOf(tokensLeft(example, []).join(' '), lines);
  const found = new Map<string, number[]>();
  const scores = new Map<string, number | null>();
  const outcomeWith = (isOn: (name: string) => boolean): Outcome => {
    const rules: Essentials = {};
    for (const [name, find] of Object.entries(ESSENTIALS).filter(([own]) => isOn(own)))
      rules[name] = (around) => found.get(name) ?? found.set(name, find(around)).get(name) ?? [];
    const hidden = hiddenInFocus(example, prediction, rules);
    const nodes = hidden.map(({ node }) => node).join();
    if (!scores.has(nodes)) {
      const left = tokensLeft(example, hidden);
      scores.set(
        nodes,
        before
          ? scoreLines(before, shownOf(left.join(' '), before))
          : scoreTokens(left, example.mainTokens).f1,
      );
    }
    return { nodes, score: scores.get(nodes) ?? null };
  };
  const whole = outcomeWith(() => true);
  const without = (name: string): Outcome =>
    found.get(name)?.length ? outcomeWith((other) => other !== name) : whole;
  return [whole, ...Object.keys(ESSENTIALS).map(without), outcomeWith(() => false)];
}

/** Prints what each rule for essentials earns and costs. */
export function printAblation(examples: Example[], predictions: Prediction[]): void {
  const outcomes = examples.map((example, index) => ablate(example, predictions[index]));
  printTable(
    'Focus without each rule, on unseen sites',
    ['Without', 'Pages that change', ...COLUMNS.map(([name]) => name)],
    ['nothing', ...Object.keys(ESSENTIALS), 'all of them'].map((name, row) => [
      name,
      String(outcomes.filter((own) => own[row].nodes !== own[0].nodes).length),
      ...COLUMNS.map(([, isIn]) =>
        figure(
          mean(outcomes.flatMap((own, at) => (isIn(examples[at]) ? (own[row].score ?? []) : []))),
          4,
        ),
      ),
    ]),
  );
}
