// News is a news outlet's or a press office's report of a recent event or finding, and not a guide,
// review, ranking or opinion. The lists here are model-labelled, from each page's host and title.
import { loadTextSets, type DataPage } from '../data/datasets';

const idsIn = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Of the pages of type `article` in `wcxb/dev`. */
const WCXB_NEWS =
  idsIn(`0031 0078 0119 0153 0161 0174 0221 0279 0385 0386 0387 0392 0395 0396 0401 0405 0421 0456 0457
  0459 0462 0475 0480 4557 4560`);

/** Of every second page of `snippets`, which has news and blogs in the same languages. */
const SNIPPETS_NEWS =
  idsIn(`0019 0039 0041 0044 0055 0091 0134 0185 0192 0194 0198 0298 0315 0319 0332 0370 0374
  0394 0415 0443 0472 0493 0496 0502 0517 0522 0549 0557 0568 0570 0579 0587 0591 0593 0595 0597 0606
  0614 0623 0625 0651 0655 0657 0659 0676 0682 0685 0696 0699 0707 0710 0713 0730 0735 0738 0761 0763
  0814 0816 0819 0822 0827 0829 0831 0834 0840 0846 0849 0851 0855 0864 0868 0872 0882 0884 0893 0900
  0905 0907 0916 0922 0927 0932 0940 0943`);
const SNIPPETS_UNCLEAR =
  idsIn(`0001 0035 0061 0068 0072 0074 0159 0161 0171 0180 0190 0231 0289 0303 0310 0312 0322
  0367 0376 0407 0440 0491 0498 0512 0525 0530 0532 0561 0565 0572 0581 0583 0589 0599 0604 0617 0621
  0627 0653 0671 0679 0688 0694 0704 0718 0721 0732 0742 0747 0751 0758 0790 0807 0843 0861 0875 0902
  0911 0913 0924 0938 0945 0947`);

export interface NewsPage extends DataPage {
  set: string;
  isNews: boolean;
}

/** All of the set `news` counts as news, and no recipe, product or thread does. */
export function loadNewsPages(data: string, wcxb: DataPage[]): NewsPage[] {
  const numberOf = ({ id }: DataPage): string => /\d{4}/.exec(id)?.[0] ?? '';
  const snippets = loadTextSets(data, ['snippets']).filter(
    (page, index) => index % 2 === 0 && !SNIPPETS_UNCLEAR.has(numberOf(page)),
  );
  return [
    ...wcxb.map((page) => ({ ...page, set: 'wcxb/dev', isNews: WCXB_NEWS.has(page.id) })),
    ...snippets.map((page) => ({
      ...page,
      set: 'snippets',
      isNews: SNIPPETS_NEWS.has(numberOf(page)),
    })),
    ...loadTextSets(data, ['news', 'recipes', 'products', 'forums']).map((page) => ({
      ...page,
      set: page.group,
      isNews: page.group === 'news',
    })),
  ];
}
