import { hashOf, mix } from '../../common/hash';
import { ofCount, ofShare } from '../model/bytes';
import { mentionsPrice } from '../model/topic';
import type { Wording } from '../model/wording';
import type { Structure } from '../segment/structure';
import { CHROME, Hint } from '../signals/names';
import { isBuyControl, isPrice } from '../signals/offer';
import type { Page } from '../signals/page';
import { termsOf } from '../signals/terms';
import { Trait } from '../snapshot/traits';
import { urlGrams } from './address-tokens';

/** What the genre is told from: three bags of hashed tokens, and counts of the page's structure. */
export interface GenreEvidence {
  /** The URL and metadata; the names in the markup; the words of the text. */
  bags: Set<number>[];
  counts: number[];
  isEnglish: boolean;
}

const META_TERMS = 40;
const MAX_BAG = 1500;
const HEAD_RUNS = 40;
const COUNTED_TRAITS = [
  Trait.Paragraph,
  Trait.Heading,
  Trait.Code,
  Trait.Table,
  Trait.Time,
  Trait.Button,
  Trait.Field,
  Trait.Picture,
  Trait.Link,
];
const COUNTED_HINTS = [
  Hint.Price,
  Hint.Pagination,
  Hint.Comments,
  Hint.Content,
  Hint.Share,
  Hint.Related,
];

const ENGLISH = new Set(termsOf('the and of to is you with for', 8));

function pathOf(url: string): string[] {
  return url
    .replace(/^[a-z]+:\/\/[^/]*|[?#].*/g, '')
    .split('/')
    .filter(Boolean);
}

/** Without the site's name and the file's ending: in the training pages, ".html" mostly means a manual. */
function tellingPartsOf(url: string): string {
  const subdomain = /^[a-z]+:\/\/([^/.]+)\.[^/.]+\.[^/]/.exec(url)?.[1] ?? '';
  return `${subdomain} ${url.replace(/^[a-z]+:\/\/[^/]*|(?:index)?\.[a-z]{3,5}(?=[?#]|$)/g, '')}`;
}

/** What stands just under the title: an offer's price and button, or a story's date and author. */
function countHead(page: Page, title: number): number[] {
  let [prices, buttons, fields, bylines, links] = [0, 0, 0, 0, 0];
  const lastRun = title < 0 ? -1 : page.runTo[title] + HEAD_RUNS;
  for (let node = title + 1; node < page.size && page.runFrom[node] <= lastRun; node++) {
    if (page.traits[node] & Trait.Link) links++;
    if (page.traits[node] & Trait.Field) fields++;
    if (page.traits[node] & Trait.Time || page.hints[node] & Hint.Author) bylines++;
    if (isBuyControl(page, node)) buttons++;
    if (!isPrice(page, node)) continue;
    prices++;
    node = page.end[node] - 1;
  }
  return [prices, buttons, fields, bylines, links, prices * buttons].map(ofCount);
}

function addressBag({ meta }: Page): Set<number> {
  const bag = new Set(urlGrams(tellingPartsOf(meta.url)).map(hashOf));
  for (const text of [meta.title, meta.description, meta.keywords])
    for (const term of termsOf(text, META_TERMS)) bag.add(mix(1, term));
  for (const folder of pathOf(meta.url).slice(0, -1)) bag.add(mix(2, termsOf(folder, 1)[0] ?? 0));
  return bag.add(mix(3, hashOf(meta.type.toLowerCase())));
}

export function gatherGenreEvidence(
  page: Page,
  { leaves, repetition }: Structure,
  wording: Wording,
  title: number,
): GenreEvidence {
  const names = new Set<number>();
  const traitCounts = COUNTED_TRAITS.map(() => 0);
  const hintCounts = COUNTED_HINTS.map(() => 0);
  const seen = new Set<number[]>();
  let cards = 0;
  for (let node = 0; node < page.size; node++) {
    if (page.landmarksAbove[node] & CHROME & ~Hint.Header) continue;
    const tokens = page.tokens[node];
    if (names.size < MAX_BAG && !seen.has(tokens)) for (const token of tokens) names.add(token);
    seen.add(tokens);
    const traits = page.traits[node];
    const hints = page.hints[node];
    for (let kind = 0; kind < COUNTED_TRAITS.length; kind++)
      if (traits & COUNTED_TRAITS[kind]) traitCounts[kind]++;
    if (hints)
      for (let kind = 0; kind < COUNTED_HINTS.length; kind++)
        if (hints & COUNTED_HINTS[kind]) hintCounts[kind]++;
    if (repetition.repeats[node] && page.media[node] && page.links[node]) cards++;
  }

  const words = new Set<number>();
  const proseByParent = new Float32Array(page.size);
  let [prose, longest, densest, prices, nearTitle, proseNearTitle, english] = [0, 0, 0, 0, 0, 0, 0];
  for (let leaf = 0; leaf < leaves.count; leaf++) {
    const node = leaves.node[leaf];
    if (page.landmarksAbove[node] & CHROME & ~Hint.Header) continue;
    const terms = wording.terms[leaf];
    const isNearTitle = node >= title && nearTitle++ < 25;
    if (words.size < MAX_BAG && (isNearTitle || leaves.linkWords[leaf] < leaves.words[leaf]))
      for (const term of terms) words.add(term);
    if (mentionsPrice(terms)) prices++;
    const plain = leaves.words[leaf] - leaves.linkWords[leaf];
    if (plain < 15 || node === 0) continue;
    prose += plain;
    if (isNearTitle) proseNearTitle += plain;
    if (terms.some((term) => ENGLISH.has(term))) english += plain;
    longest = Math.max(longest, plain);
    densest = Math.max(densest, (proseByParent[page.parent[node]] += plain));
  }

  const path = pathOf(page.meta.url);
  const slug = path.at(-1) ?? '';
  const region = Math.max(0, repetition.bestRegion);
  const total = page.words[0];
  const counts = [
    ...[
      path.length,
      slug.split(/[-_]/).length,
      slug.length,
      slug.replace(/\D/g, '').length,
      total,
      prose,
      longest,
      densest,
      prices,
      cards,
      leaves.count,
    ].map(ofCount),
    ...[
      title < 0 ? 0 : page.words[title],
      repetition.records[region],
      page.words[region] / (repetition.records[region] || 1),
      page.media[region],
    ].map(ofCount),
    ...[...traitCounts, ...hintCounts].map(ofCount),
    ofCount(proseNearTitle),
    ...countHead(page, title),
    // The bags mean little in another language.
    ofShare(english, prose) >> 6,
    ofShare(prose, total),
    ofShare(densest, prose),
    ofShare(page.linkWords[0], total),
    ofShare(page.words[region], total),
    ofShare(page.linkWords[region], page.words[region]),
    ofShare(page.words[0], 30 * page.size),
    Number(page.meta.type === 'article'),
    Number(page.meta.type.includes('product')),
    Number(page.meta.url.includes('?')),
  ];
  return { isEnglish: english >= prose / 4, bags: [addressBag(page), names, words], counts };
}
