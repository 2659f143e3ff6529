import type { Result } from '../../../src/features/library/search/collapse';
import { mean, scoreTokens, type Score } from '../../data/score';
import { figure, printTable } from '../table';
import { indexAll, type CorpusPage } from './corpus';

const MIN_TAGGED = 3;
/** These say how a page was collected or written, and not what it is about. */
const NOT_TOPICS =
  /^(?:web-sourced|pool-import|verified|guide|buying-guide|blog|news|trends|tutorial|how-to|tips|opinion|landing-page|comparison|rankings|beginner|technical|service)$/;
const MEASURES = ['precision', 'recall', 'f1'] as const;

function cells(scores: Score[]): string[] {
  return MEASURES.map((measure) => figure(mean(scores.map((score) => score[measure]))));
}

/** Each topic tag is a query, and the pages with that tag are its answers. Untagged pages are not counted. */
export function printTopics(corpus: CorpusPage[]): void {
  const engines = { Cleaned: indexAll(corpus, ({ saved }) => saved) };
  const tagged = new Map<string, string[]>();
  for (const { id, labels } of corpus)
    for (const tag of labels.tags)
      if (!NOT_TOPICS.test(tag)) tagged.set(tag, [...(tagged.get(tag) ?? []), id]);
  const judged = new Set([...tagged.values()].flat());
  const topics = [...tagged].filter(([, ids]) => ids.length >= MIN_TAGGED);
  const score = (results: Result[], wanted: string[]): Score =>
    scoreTokens(
      results
        .flatMap(({ entry, copies }) => [entry.summary, ...copies].map(({ id }) => id))
        .filter((id) => judged.has(id)),
      wanted,
    );
  const rows = Object.entries(engines).flatMap(([name, engine]) => {
    const answers = topics.map(([tag, wanted]) => ({
      ...engine.search(tag.replaceAll('-', ' ')),
      wanted,
    }));
    const all = (own: (typeof answers)[number]): Result[] =>
      [...own.related, ...own.lessRelated].sort((a, b) => b.score - a.score);
    const cuts: [string, (own: (typeof answers)[number]) => Result[]][] = [
      ['every result', all],
      ['with the Noisy Data Cleaner', ({ related }) => related],
      ['as many, cut by rank', (own) => all(own).slice(0, own.related.length)],
    ];
    return cuts.map(([cut, keep]) => [
      `${name}, ${cut}`,
      ...cells(answers.map((own) => score(keep(own), own.wanted))),
    ]);
  });
  printTable(
    `${topics.length} topics, on ${judged.size} tagged pages`,
    ['Index', 'Precision', 'Recall', 'F1'],
    rows,
  );
}
