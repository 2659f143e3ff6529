import { newsSignsOf } from '../../src/features/library/content/news';
import type { CorpusPage } from '../bench/search/corpus';
import { foldOf } from '../data/folds';
import type { NewsExample } from './fit';
import type { NewsPage } from './labels';

export function newsExamples(corpus: CorpusPage<NewsPage>[]): NewsExample[] {
  return corpus.flatMap(({ saved, markup, labels: { set, url, isNews } }) =>
    saved ? { set, isNews, fold: foldOf(url), signs: newsSignsOf({ ...saved, ...markup }) } : [],
  );
}
