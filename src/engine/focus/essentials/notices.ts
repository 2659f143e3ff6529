import { COOKIES } from '../../phrases/controls';
import { disclosesPayment } from '../../phrases/disclosures';
import { EMBED_PROMPT, GATE } from '../../phrases/overlays';
import { linkDensity } from '../../signals/density';
import { Hint } from '../../signals/names';
import { climb } from '../../signals/page';
import { contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { outermost, type Surroundings } from './surroundings';

const MAX_WORDS = 80;
const SENTENCE_WORDS = 10;
const RUNS_ABOVE = 6;

/** Warnings about the text, above or in it, and the line that says who paid for it. */
export function findNotices({ page, content }: Surroundings): number[] {
  const { title, framed, runFrom, runTo } = content;
  const isAboutCookies = title >= 0 && COOKIES.test(textOf(page, title, 100).toLowerCase());
  return outermost(page, 0, (node) => {
    const words = page.words[node];
    if (words === 0) return false;
    if (page.hints[node] & Hint.Consent)
      return isAboutCookies && page.parent[node] === page.parent[title];
    if (words > MAX_WORDS || framed[node] || page.runFrom[node] > runTo) return false;
    if (/^(?:alert|note|doc-notice)$/.test(page.role[node])) return true;
    const above = runFrom - page.runTo[node];
    if (page.hints[node] & Hint.Notice)
      return above <= 4 * RUNS_ABOVE && linkDensity(page, node) < 0.5;
    if (above < 0 || above > RUNS_ABOVE || !(page.traits[node] & Trait.Block)) return false;
    if (disclosesPayment(textOf(page, node, 100))) return contains(page, page.parent[title], node);
    return (
      words - page.linkWords[node] >= SENTENCE_WORDS / (above === 0 ? 2 : 1) &&
      page.links[node] <= 2 &&
      page.text.stops.slice(page.runFrom[node], page.runTo[node]).some(Boolean)
    );
  });
}

/** A paywall's line, which explains why the text breaks off. */
export function findGateNotices({ page, content }: Surroundings): number[] {
  return outermost(
    page,
    0,
    (node) =>
      (page.traits[node] & (Trait.Paragraph | Trait.Heading)) !== 0 &&
      page.words[node] <= 30 &&
      Math.abs(page.runFrom[node] - content.runTo) <= 4 &&
      GATE.test(textOf(page, node, 200).toLowerCase()),
  ).map((node) => climb(page, node, (ancestor) => page.words[ancestor] <= 50));
}

/** The boxes in the text that ask before they load an embed. */
export function findEmbedPrompts({ page, content }: Surroundings): number[] {
  const buttons = outermost(page, content.root, (node) => (page.traits[node] & Trait.Button) !== 0);
  const boxes = buttons.map((node) => climb(page, node, (up) => page.words[up] <= MAX_WORDS));
  return [...new Set(boxes)].filter((box) => {
    const text = textOf(page, box, 10 * MAX_WORDS).toLowerCase();
    return COOKIES.test(text) && EMBED_PROMPT.test(text);
  });
}
