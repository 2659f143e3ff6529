import { Hint } from '../../signals/names';
import { climb } from '../../signals/page';
import { textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { findLinkedTitle } from '../title';
import type { Surroundings } from './surroundings';

const HEAD_WORDS = 20;
const OPENING_WORDS = 6;
const TITLE_SEPARATOR = / [-|–—·] /;

/** The title. On an offer or a profile, the facts and the button beside it belong to it. */
function headOf({ page, content, genre }: Surroundings): number {
  const limit = genre === 'service' ? page.words[content.title] + HEAD_WORDS : 0;
  return climb(
    page,
    content.title,
    (ancestor) => page.words[ancestor] <= limit && !(page.hintsBelow[ancestor] & Hint.Navigation),
  );
}

/** A page can have its title twice, of which one shows only on phones. */
function firstShownTitle({ page, rendered }: Surroundings): number[] {
  const isTitle = (node: number): boolean =>
    (page.traits[node] & Trait.Title) !== 0 &&
    page.words[node] > page.linkWords[node] &&
    !(page.landmarksAbove[node] & (Hint.Navigation | Hint.Footer)) &&
    !(page.traitsAbove[node] & Trait.Dialog);
  return [...rendered]
    .filter(([node, { height }]) => height > 4 && isTitle(node))
    .slice(0, 1)
    .map(([node]) => node);
}

/** The name that opens the document's title, in a heading of any rank. With no title, any line that adds at most an initial will do. */
function findName({ page, content }: Surroundings): number[] {
  const name = page.meta.title.split(TITLE_SEPARATOR)[0].split(' ');
  const isHeading = (own: number): boolean =>
    (page.traits[own] & Trait.Heading) !== 0 && page.meta.title.startsWith(textOf(page, own, 100));
  const isLine = (own: number): boolean => {
    if (content.title >= 0 || page.words[own] > name.length + 1) return false;
    const text = textOf(page, own, 200);
    return name.length > 1 && name.every((word) => text.includes(word));
  };
  const first = (isName: (own: number) => boolean): number =>
    page.traits.findIndex(
      (_, own) =>
        page.words[own] - page.linkWords[own] >= 2 &&
        !(page.landmarksAbove[own] & (Hint.Navigation | Hint.Footer)) &&
        isName(own),
    );
  // A breadcrumb often has the name before the heading does.
  const heading = first(isHeading);
  const node = heading >= 0 ? heading : first(isLine);
  return node < 0 ? [] : [node];
}

export function findTitles(around: Surroundings): number[] {
  const { page, content } = around;
  return [
    ...(content.title >= 0 ? [headOf(around)] : findLinkedTitle(page)),
    ...firstShownTitle(around),
    ...findName(around),
  ];
}

/** The standfirst or first paragraph under the title, whatever its names. */
export function findOpening({ page, content, reading: { leaves } }: Surroundings): number[] {
  let leaf = leaves.ofRun[page.runTo[content.title]] as number | undefined;
  // A count of comments can come between.
  if (leaf !== undefined && leaves.words[leaf] <= 1) leaf++;
  if (leaf === undefined || leaf >= leaves.count) return [];
  const node = leaves.node[leaf];
  const plain = leaves.words[leaf] - leaves.linkWords[leaf];
  const isByline =
    (page.traitsBelow[node] & Trait.Time) !== 0 ||
    (page.tag[node] !== 'h2' && /\d{4}|\d:\d/.test(textOf(page, node, 60)));
  const isSentence = plain >= (isByline || leaves.linkWords[leaf] > 0 ? 2 : 1) * OPENING_WORDS;
  return isSentence && page.words[node] === leaves.words[leaf] ? [node] : [];
}
