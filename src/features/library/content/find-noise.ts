import type { Genre } from '../../../engine/genre/genre';
import type { Brief } from '../../../engine/judgement';
import { readPageMeta } from '../../../page/read/page-meta';
import { TreeReader } from '../../../page/read/read-tree';
import { askForJudgements } from '../../../protocol/ask-engine';
import type { Subject } from './subject';

/** What Focus would hide, whatever the page's level. It changes nothing. */
export async function findNoise(
  { page, url, measure, choices }: Subject,
  signal?: AbortSignal,
): Promise<{ noise: Set<Element>; genre: Genre }> {
  const { tree, elements } = await new TreeReader(page.documentElement).readAll(signal);
  const chosen = choices.kept.map((kept) => elements.indexOf(kept)).filter((node) => node >= 0);
  const brief: Brief = {
    attention: { chosen, touched: [], focused: [] },
    documentWords: 0,
    mayBeApp: false,
    followsClick: false,
    wasHidden: false,
    spared: [],
    // No pixels are read, so every picture that may be the page's text stays.
    focus: {
      marksElsewhere: [],
      hidden: [],
      kept: [],
      pictures: [],
      loadingPictures: [],
      isSaving: true,
    },
  };
  const [{ verdicts, focus }] = await askForJudgements(
    readPageMeta(page, url),
    [{ tree, brief }],
    async ([questions]) => [questions && (await measure(elements, questions))],
    signal,
  );
  if (!focus) throw new Error('The worker did not look for the content.');
  const nodes = [...verdicts, ...(focus.verdicts ?? [])].map(({ node }) => node);
  const noise = [...nodes, ...focus.leftovers].map((node) => elements[node]);
  return { noise: new Set([...noise, ...choices.hidden]), genre: focus.genre };
}
