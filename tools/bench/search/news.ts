import { scoreOf } from '../../../src/features/library/content/news';
import { FOLDS } from '../../data/folds';
import { fitNews, type NewsExample } from '../../news/fit';
import { figure, printTable } from '../table';

type Judged = NewsExample & { byModel: boolean };

function scoresOf(pages: Judged[], says: (page: Judged) => boolean): string[] {
  const [found, wanted] = [pages.filter(says), pages.filter(({ isNews }) => isNews)];
  const right = found.filter(({ isNews }) => isNews).length;
  const share = (part: number, whole: number): string => figure(whole > 0 ? part / whole : null);
  return [
    share(right, found.length),
    share(right, wanted.length),
    share(2 * right, found.length + wanted.length),
  ];
}

/** Each page is judged by weights that were fitted without its site. The baseline believes what a page declares. */
export function printNews(examples: NewsExample[]): void {
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fitNews(examples.filter((own) => own.fold !== fold)),
  );
  const judged = examples.map((own) => ({
    ...own,
    byModel: scoreOf(own.signs, models[own.fold]) > 0,
  }));
  const rows = ['all', 'wcxb/dev', 'snippets'].map((name) => {
    const pages = judged.filter(({ set }) => name === 'all' || set === name);
    const counts = [pages, pages.filter(({ isNews }) => isNews)].map(({ length }) =>
      String(length),
    );
    return [
      name,
      ...counts,
      ...scoresOf(pages, (own) => own.byModel),
      scoresOf(pages, ({ signs }) => signs.declaresNews)[2],
    ];
  });
  printTable(
    'News, by folds',
    ['Set', 'Pages', 'News', 'Precision', 'Recall', 'F1', 'F1 of the declared type'],
    rows,
  );
}
