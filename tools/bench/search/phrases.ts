import type { Engine, Found } from '../../../src/features/library/search/engine';
import { mean } from '../../data/score';
import { figure, printTable } from '../table';
import type { CorpusPage } from './corpus';
import { probesOf, withTypo, type Probe } from './queries';

/** From 1, as shown; 0 if it is absent. A page that is collapsed into a result has that result's place. */
function placeOf({ related, lessRelated }: Found, id: string): number {
  return (
    [...related, ...lessRelated].findIndex(({ entry, copies }) =>
      [entry.summary, ...copies].some((page) => page.id === id),
    ) + 1
  );
}

export function printPhrases(corpus: CorpusPage[], cleaned: Engine, raw: Engine): void {
  function row(
    name: string,
    probes: Probe[],
    passes: (found: Found, id: string) => boolean,
  ): string[] {
    const [own, peer] = [cleaned, raw].map((engine) =>
      mean(probes.map(({ id, text }) => Number(passes(engine.search(text), id)))),
    );
    const ratio = own !== null && peer ? own / peer : null;
    return [name, String(probes.length), figure(own), figure(peer), figure(ratio, 2)];
  }
  const within =
    (top: number) =>
    (found: Found, id: string): boolean => {
      const place = placeOf(found, id);
      return place > 0 && place <= top;
    };
  const matches = (found: Found, id: string): boolean =>
    found.suggestion === null && placeOf(found, id) > 0;
  const mistyped = (probes: Probe[]): Probe[] =>
    probes.flatMap((probe) => {
      const text = withTypo(probe.text);
      return text === null ? [] : { ...probe, text };
    });

  const labelled = probesOf(corpus, 'with');
  const content = labelled.filter(({ isOnPage }) => isOnPage);
  const boilerplate = probesOf(corpus, 'without').filter(({ isOnPage }) => isOnPage);
  const quoted = boilerplate.map((probe) => ({ ...probe, text: `"${probe.text}"` }));
  printTable(
    'Phrases from the labels',
    ['Queries', 'Count', 'Cleaned', 'Raw', 'Ratio'],
    [
      row('Content: first', content, within(1)),
      row('Content, with a typo: in the top five', mistyped(content), within(5)),
      row('Content, also if not on the page: first', labelled, within(1)),
      row('Boilerplate: matches', boilerplate, matches),
      row('Boilerplate, in quotes: matches', quoted, matches),
    ],
  );
}
