import { sigmoid } from '../../src/engine/model/bytes';
import { scoreOf, type NewsModel, type NewsSigns } from '../../src/features/library/content/news';

export interface NewsExample {
  set: string;
  fold: number;
  signs: NewsSigns;
  isNews: boolean;
}

const PENALTY = 1;
const SWEEPS = 100;

/** Logistic regression with a ridge, by Newton steps on one weight at a time. */
export function fitNews(examples: NewsExample[]): NewsModel {
  const names = Object.keys(examples[0].signs) as (keyof NewsSigns)[];
  const model = Object.fromEntries(names.map((name) => [name, 0])) as NewsModel;
  const logits = examples.map(({ signs }) => scoreOf(signs, model));
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const name of names) {
      const column = examples.map(({ signs }) => Number(signs[name]));
      let [slope, curve] = [PENALTY * model[name], PENALTY];
      column.forEach((value, row) => {
        const chance = sigmoid(logits[row]);
        slope += (chance - Number(examples[row].isNews)) * value;
        curve += chance * (1 - chance) * value * value;
      });
      const step = Math.max(-1, Math.min(1, slope / curve));
      model[name] -= step;
      column.forEach((value, row) => (logits[row] -= step * value));
    }
  return Object.fromEntries(
    names.map((name) => [name, Number(model[name].toFixed(2))]),
  ) as NewsModel;
}
