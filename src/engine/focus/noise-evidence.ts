import { sumOverLeaves } from '../segment/leaves';
import { isDownload, isThirdParty } from '../signals/addresses';
import { linkDensity } from '../signals/density';
import { CHROME, Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { contains, findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { PICTURE_FILE } from './essentials/pictures';
import type { Surroundings } from './essentials/surroundings';

const NAMED_NOISE =
  Hint.Related |
  Hint.Comments |
  Hint.Share |
  Hint.Social |
  Hint.Newsletter |
  Hint.Promo |
  Hint.Ad |
  Hint.Sponsored |
  Hint.Consent |
  Hint.Overlay;
const PARAGRAPH_WORDS = 15;
/** A larger block is not named by one of its parts. */
const SMALL_WORDS = 100;
const LOW_SCORE = 0.3;
const MENU_LINKS = 3;
const HEADLINE_WORDS = 4;

/** Marks what stands among the paragraphs of the text, or of a post, as their sibling or inside one. */
function findFlow({ page, reading: { leaves }, content, genre }: Surroundings): Uint8Array {
  const prose = new Float32Array(page.size);
  const first = new Int32Array(page.size).fill(page.size);
  leaves.node.forEach((own, leaf) => {
    if (!content.isContent(leaf) || leaves.words[leaf] < PARAGRAPH_WORDS) return;
    let node = own;
    while (genre !== 'forum' && node > 0 && page.words[page.parent[node]] === page.words[node])
      node = page.parent[node];
    if (node === 0 || (genre === 'forum' && !(page.traits[node] & Trait.Paragraph))) return;
    prose[page.parent[node]] += leaves.words[leaf];
    first[page.parent[node]] = Math.min(first[page.parent[node]], node);
  });
  const third = content.total / 3;
  const flow = new Uint8Array(page.size);
  for (let node = 1; node < page.size; node++) {
    const up = page.parent[node];
    const isInText = genre === 'forum' ? prose[up] > 0 : prose[up] >= third && node > first[up];
    flow[node] = Number(
      (isInText && page.tag[up] !== 'body') || (flow[up] > 0 && content.words[up] < third),
    );
  }
  return flow;
}

/** Per node, its hints and those of the ancestors that are not mostly content. */
function namesAround({ page, content: { root, words } }: Surroundings): Int32Array {
  const names = new Int32Array(page.size);
  for (let node = root + 1; node < page.end[root]; node++)
    if (words[node] < page.words[node] / 2)
      names[node] = names[page.parent[node]] | page.hints[node];
  return names;
}

/** A menu or a teaser, as opposed to a source, a download or a lone link. */
function leadsAroundSite(page: Page, node: number): boolean {
  const isOwn = (part: number): boolean =>
    (page.traits[part] & Trait.Link) !== 0 && !isThirdParty(page, part) && !isDownload(page, part);
  const isSeveral = page.links[node] >= MENU_LINKS || page.linkWords[node] >= HEADLINE_WORDS;
  return isSeveral && findIn(page, node, isOwn) >= 0;
}

/** Most of its links are to documents, or to scans of them. */
function offersDownloads(page: Page, node: number): boolean {
  if (page.linkWords[node] <= page.words[node] / 2) return false;
  let downloads = 0;
  for (let part = node; part < page.end[node]; part++)
    if (
      page.traits[part] & Trait.Link &&
      (isDownload(page, part) || PICTURE_FILE.test(page.address[part]))
    )
      downloads++;
  return downloads > page.links[node] / 2;
}

/**
 * Returns the test that a block must pass to go. Outside the main region, any block may. Inside, it must
 * be links, be named as noise, or score low; and between the text's paragraphs a score alone is never enough.
 */
export function testForNoise(
  around: Surroundings,
  scores: Float32Array,
): (node: number) => boolean {
  const { page, content } = around;
  const { leaves } = around.reading;
  const [flow, names] = [findFlow(around), namesAround(around)];
  const scored = sumOverLeaves(page, leaves, (leaf) => scores[leaf] * leaves.words[leaf]);
  const isIntroduced = (node: number): boolean => {
    const run = page.runFrom[node] - 1;
    return content.isContent(leaves.ofRun[run]) && /[:：]\s*$/.test(page.runs[run].slice(-20));
  };
  return (node) => {
    const isAfter = page.runTo[node] > content.runTo;
    const isInside = contains(page, content.root, node) && page.runFrom[node] >= content.runFrom;
    if (isInside && !content.framed[node] && offersDownloads(page, node)) return false;
    if (!isInside || (isAfter && !flow[node])) return true;
    const hints = names[node] | (page.words[node] < SMALL_WORDS ? page.hintsBelow[node] : 0);
    if (hints & NAMED_NOISE) return true;
    if (flow[node] && isIntroduced(node)) return false;
    const acts = page.links[node] > 1 || page.traitsBelow[node] & (Trait.Button | Trait.Field);
    if (hints & CHROME && acts) return true;
    const score = scored[node] / page.words[node];
    const isLinks = linkDensity(page, node) >= 0.5;
    if (!flow[node]) return isLinks || score < LOW_SCORE;
    if (isLinks) return (isAfter || score < LOW_SCORE / 2) && leadsAroundSite(page, node);
    const isTeaser = page.links[node] > 0 && page.media[node] > 0;
    return score < LOW_SCORE / 2 && (isTeaser || (isAfter && Boolean(acts)));
  };
}
