import { GENRES } from '../../src/engine/genre/genre';
import type { Prediction } from '../../src/engine/model/predict';
import { figure, printTable } from '../bench/table';
import { mean, scoreTokens } from '../data/score';
import type { Example } from './examples';
import { hiddenInFocus, tokensLeft } from './simulate';

/** Prints the F1 of Focus's whole plan, run in Node, for each way of scoring the leaves. */
export function printF1(
  title: string,
  examples: Example[],
  systems: Map<string, Prediction[]>,
): void {
  const rows = [...systems].map(([name, predictions]) => {
    const scores = examples.map(
      (example, index) =>
        scoreTokens(
          tokensLeft(example, hiddenInFocus(example, predictions[index])),
          example.mainTokens,
        ).f1,
    );
    const byGenre = GENRES.map((genre) =>
      mean(scores.filter((_, index) => examples[index].page.group === genre)),
    );
    return [name, figure(mean(scores), 4), ...byGenre.map((value) => figure(value))];
  });
  printTable(title, ['Scores from', 'All', ...GENRES], rows);
}
