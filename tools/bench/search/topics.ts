import type { Result } from '../../../src/features/library/search/collapse';
import type { Engine, Found } from '../../../src/features/library/search/engine';
import type { WcxbPage } from '../../data/datasets';
import { foldOf } from '../../data/folds';
import { mean, scoreTokens } from '../../data/score';
import { figure, printTable } from '../table';

const MIN_TAGGED = 3;
/** These say how a page was collected or written, and not what it is about. */
const NOT_TOPICS =
  /^(?:web-sourced|pool-import|verified|guide|buying-guide|blog|news|trends|tutorial|how-to|tips|opinion|landing-page|comparison|rankings|beginner|technical|service)$/;
const MEASURES = ['precision', 'recall', 'f1'] as const;
/** The cleaner and the fixed cuts were tuned on the sites of the folds before this one. */
const FIRST_SET_ASIDE = 3;

function ranked({ related, lessRelated }: Found): Result[] {
  return [...related, ...lessRelated].sort((a, b) => b.score - a.score);
}

const CUTS: Record<string, (found: Found) => Result[]> = {
  'Every result': ranked,
  'With the cleaner': ({ related }) => related,
  'As many, cut by rank': (found) => ranked(found).slice(0, found.related.length),
  'The best ten': (found) => ranked(found).slice(0, 10),
  'Those with 30% of the best score': (found) =>
    ranked(found).filter(({ score }, place, [best]) => place < 3 || score >= 0.3 * best.score),
};

/** Each topic tag is a query, and the pages with that tag are its answers. Untagged pages are searched, but not counted. */
export function printTopics(engine: Engine, pages: WcxbPage[]): void {
  const topicsOf = ({ tags }: WcxbPage): string[] => tags.filter((tag) => !NOT_TOPICS.test(tag));
  const tagged = pages.filter((page) => topicsOf(page).length > 0);
  const uses = tagged.flatMap(topicsOf);
  const answers = [...new Set(uses)]
    .filter((tag) => uses.filter((own) => own === tag).length >= MIN_TAGGED)
    .map((tag) => ({ tag, found: engine.search(tag.replaceAll('-', ' ')) }));
  for (const name of ['tuned on', 'set aside']) {
    const judged = tagged.filter(
      ({ url }) => foldOf(url) < FIRST_SET_ASIDE === (name === 'tuned on'),
    );
    const ids = new Set(judged.map(({ id }) => id));
    const topics = answers.flatMap(({ tag, found }) => {
      const wanted = judged.filter(({ tags }) => tags.includes(tag)).map(({ id }) => id);
      return wanted.length > 0 ? { found, wanted } : [];
    });
    const rows = Object.entries(CUTS).map(([cut, keep]) => {
      const scores = topics.map(({ found, wanted }) =>
        scoreTokens(
          keep(found)
            .flatMap(({ entry, copies }) => [entry.summary, ...copies].map(({ id }) => id))
            .filter((id) => ids.has(id)),
          wanted,
        ),
      );
      return [cut, ...MEASURES.map((measure) => figure(mean(scores.map((own) => own[measure]))))];
    });
    printTable(
      `${topics.length} topics, on ${judged.length} tagged pages of the sites ${name}`,
      ['Results', 'Precision', 'Recall', 'F1'],
      rows,
    );
  }
}
