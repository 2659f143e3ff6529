import { COOKIES } from '../phrases/controls';
import { APPLY, EMBED_PROMPT, GATE } from '../phrases/overlays';
import { Hint } from '../signals/names';
import { climb, MEDIA } from '../signals/page';
import { contains, textOf } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { downwards } from '../snapshot/traverse';
import { leadsOnward } from './onward';
import { isContentPicture } from './pictures';
import { isFootnoteList, isRichContent, listsAmounts } from './rich-content';
import type { Surroundings } from './surroundings';
import { findLinkedTitle } from './title';

const HEAD_WORDS = 20;
const OPENING_WORDS = 12;
const RECIPE_WORDS = 300;
const PROMPT_WORDS = 80;

/** The title. On an offer or a profile, the facts and the button beside it belong to it. */
function headOf({ page, content, genre }: Surroundings): number {
  const limit = genre === 'service' ? page.words[content.title] + HEAD_WORDS : 0;
  return climb(
    page,
    content.title,
    (ancestor) => page.words[ancestor] <= limit && !(page.hintsBelow[ancestor] & Hint.Navigation),
  );
}

/** The first paragraph under the title, whatever its names. */
function isOpening({ page, content }: Surroundings, node: number): boolean {
  const runsAfterTitle = page.runFrom[node] - page.runTo[content.title];
  return (
    (page.traits[node] & Trait.Paragraph) !== 0 &&
    runsAfterTitle === 0 &&
    page.words[node] - page.linkWords[node] >= OPENING_WORDS
  );
}

function explainsMissingContent({ page, content }: Surroundings, node: number): boolean {
  const isLine = page.traits[node] & (Trait.Paragraph | Trait.Heading) && page.words[node] <= 30;
  return (
    Boolean(isLine) &&
    Math.abs(page.runFrom[node] - content.runTo) <= 4 &&
    GATE.test(textOf(page, node, 200).toLowerCase())
  );
}

function isApplyControl({ page, content }: Surroundings, node: number): boolean {
  return (
    (page.traits[node] & (Trait.Link | Trait.Button)) !== 0 &&
    node > content.title &&
    page.words[node] <= 4 &&
    (!content.framed[node] || page.runFrom[node] - page.runTo[content.title] <= 8) &&
    APPLY.test(textOf(page, node, 30).toLowerCase())
  );
}

/** The box around a button that loads an embed in the text; -1 for any other node. */
function embedPromptAround({ page, content }: Surroundings, node: number): number {
  if (!(page.traits[node] & Trait.Button) || !contains(page, content.root, node)) return -1;
  const box = climb(page, node, (ancestor) => page.words[ancestor] <= PROMPT_WORDS);
  const text = textOf(page, box, 10 * PROMPT_WORDS).toLowerCase();
  return EMBED_PROMPT.test(text) && COOKIES.test(text) ? box : -1;
}

/** What a reader needs although it is not running text, and though the model's labels often omit it. */
export function findEssentials(around: Surroundings): number[] {
  const { page, content } = around;
  const essentials = content.title >= 0 ? [headOf(around)] : findLinkedTitle(page);
  const isAboutCookies =
    content.title >= 0 && COOKIES.test(textOf(page, content.title, 100).toLowerCase());
  downwards(page.size, (node) => {
    if (explainsMissingContent(around, node))
      essentials.push(climb(page, node, (ancestor) => page.words[ancestor] <= 50));
    const isAlert =
      page.role[node] === 'alert' &&
      page.words[node] > 0 &&
      page.words[node] <= HEAD_WORDS &&
      !content.framed[node];
    const isSubject =
      isAboutCookies &&
      page.hints[node] & Hint.Consent &&
      page.parent[node] === page.parent[content.title];
    if (
      isAlert ||
      isSubject ||
      isOpening(around, node) ||
      isFootnoteList(around, node) ||
      isApplyControl(around, node)
    )
      essentials.push(node);
    const prompt = embedPromptAround(around, node);
    if (prompt >= 0) essentials.push(prompt);
    if (listsAmounts(around, node))
      essentials.push(
        climb(
          page,
          node,
          (ancestor) =>
            page.words[ancestor] <= RECIPE_WORDS && !contains(page, ancestor, content.title),
        ),
      );
    const isNear = contains(page, content.surroundings, node);
    const isEssential =
      page.traits[node] & MEDIA
        ? isNear && isContentPicture(around, node)
        : ((isNear || Math.abs(page.runFrom[node] - content.runTo) <= 8) &&
            leadsOnward(around, node)) ||
          (isNear && isRichContent(around, node));
    if (!isEssential) return node + 1;
    essentials.push(node);
    return page.end[node];
  });
  return essentials;
}
