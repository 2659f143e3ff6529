import { SENSITIVE_FIELD, type Guards } from '../guards';
import type { Prediction } from '../model/predict';
import type { Reading } from '../model/reading';
import { sumOverLeaves } from '../segment/leaves';
import { isPageRoot, type Page } from '../signals/page';
import type { Size } from '../snapshot/layout';
import { contains, findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { downwards, upwards } from '../snapshot/traverse';
import type { Verdict } from '../verdict';
import { adjustScores } from './adjust-scores';
import { findBuyBox } from './buy-box';
import { findBylines } from './bylines';
import { locateContent, type Content } from './content';
import { findEssentials } from './essentials';
import { explain } from './explain';
import { trustPictureText, type PictureEvidence } from './picture-text';
import { findRecords } from './records';
import { findThreshold } from './threshold';
import { findUnreadPictures } from './unread-pictures';

export interface Limits {
  guards: Guards;
  dialogs: number[];
  /** The pictures, frames, players and fields that show. */
  rendered: Map<number, Size>;
  /** Without it, no picture is kept for being unread. */
  pictures?: PictureEvidence;
}

export interface Plan {
  /** `null` when it is too unsure where the content is. */
  verdicts: Verdict[] | null;
  /** The pictures that are worth reading. */
  unread: number[];
}

const MIN_CONTENT_WORDS = 20;
const MAX_FORM_PAGE_WORDS = 200;
const MIN_CONFIDENCE = 0.4;
/** With less content than this, a mistake can take all of it, so twice the confidence is needed. */
const FEW_WORDS = 50;
/** What one more hole in the content costs, in words: a stray word is not worth hiding. */
const HOLE_COST = 0.5;
const TABLE_PARTS = new Set(['td', 'th', 'tr', 'thead', 'tbody', 'tfoot', 'caption']);

/** 1 for each essential, for what is inside it and for what holds it. */
function markKept(page: Page, essentials: number[]): Uint8Array {
  const kept = new Uint8Array(page.size);
  for (const essential of essentials) {
    for (let node = page.parent[essential]; node >= 0 && !kept[node]; node = page.parent[node])
      kept[node] = 1;
    kept.fill(1, essential, page.end[essential]);
  }
  return kept;
}

/** Hiding one cell of a data table would shift the rest; the cells of a layout table are large. */
function isDataCell({ page, repetition }: Reading, node: number): boolean {
  if (!TABLE_PARTS.has(page.tag[node]) || page.words[node] >= 30 || page.links[node] >= 4)
    return false;
  const row = page.tag[node] === 'tr' ? node : page.parent[node];
  return page.tag[node] !== 'td' && page.tag[node] !== 'tr'
    ? page.tag[node] !== 'tbody'
    : repetition.records[page.parent[row]] > 0 && page.end[row + 1] < page.end[row];
}

/** A small form or a plain list makes sense only whole. */
function isIndivisible(page: Page, node: number): boolean {
  const tag = page.tag[node];
  if (tag === 'form') return page.words[node] <= 60;
  return (
    (tag === 'ul' || tag === 'ol' || tag === 'dl' || tag === 'blockquote') &&
    page.words[node] <= 150 &&
    !(page.traitsBelow[node] & Trait.Heading)
  );
}

/** On a login or checkout page, any scrap may be needed to finish. */
function isFormPage(page: Page, content: Content, rendered: Limits['rendered']): boolean {
  const isSensitive = (node: number): boolean =>
    (page.traits[node] & Trait.Field) !== 0 &&
    !content.framed[node] &&
    SENSITIVE_FIELD.test(page.purpose[node]) &&
    rendered.has(node);
  return (
    content.total < MAX_FORM_PAGE_WORDS &&
    page.fields[content.surroundings] > 0 &&
    findIn(page, content.surroundings, isSensitive) >= 0
  );
}

/** Logos, icon rows and search boxes have no words to judge; away from the content, they go. */
function isFurniture(page: Page, node: number, content: Content): boolean {
  const shows = page.traitsBelow[node] & (Trait.Link | Trait.Button | Trait.Field | Trait.Icon);
  return page.words[node] === 0 && shows !== 0 && !contains(page, content.surroundings, node);
}

/**
 * Chooses the elements whose hiding removes most noise and least content, over the whole tree at
 * once.
 */
export function planFocus(
  reading: Reading,
  prediction: Prediction,
  { guards, dialogs, rendered, pictures }: Limits,
): Plan {
  const { page, leaves, repetition } = reading;
  const { genre } = prediction;
  const scores = trustPictureText(reading, adjustScores(reading, prediction));
  const { keep, confidence } = findThreshold(leaves, scores);
  const isContent = (leaf: number): boolean => scores[leaf] >= keep;
  const content = locateContent(reading, isContent);
  const around = { page, content, rendered, genre };
  const unread = pictures ? findUnreadPictures(around, pictures) : [];
  if (
    content.total < MIN_CONTENT_WORDS ||
    confidence < (content.total < FEW_WORDS ? 2 * MIN_CONFIDENCE : MIN_CONFIDENCE) ||
    isFormPage(page, content, rendered)
  )
    return { verdicts: null, unread };
  const { framed } = content;
  const records = findRecords(reading, content, genre);
  const kept = markKept(page, [
    ...dialogs,
    ...records,
    ...findEssentials(around),
    ...unread,
    ...(pictures?.read ?? []).flatMap(([node, words]) => (words > 0 ? node : [])),
    ...findBuyBox(page, content, genre),
    ...(genre === 'forum' ? findBylines(page, content) : []),
  ]);
  const gain = sumOverLeaves(page, leaves, (leaf) => leaves.words[leaf] * (keep - scores[leaf]));

  const gainBelow = new Float64Array(page.size);
  const hide = new Uint8Array(page.size);
  upwards(page.size, (node) => {
    let best = isIndivisible(page, node) ? 0 : gainBelow[node];
    if (!kept[node] && !isPageRoot(page, node) && guards.allows(node)) {
      const isHole = contains(page, content.root, node) && !framed[node];
      const own = isFurniture(page, node, content) ? 0 : gain[node] - (isHole ? HOLE_COST : 0);
      const isJudged = gain[node] !== 0 || isFurniture(page, node, content);
      if (isJudged && own >= best - 1e-6 && !isDataCell(reading, node))
        [hide[node], best] = [1, own];
    }
    gainBelow[page.parent[node]] += best;
  });

  const verdicts: Verdict[] = [];
  downwards(page.size, (node) => {
    if (hide[node]) verdicts.push(explain(page, repetition, content, node));
    return hide[node] || isIndivisible(page, node) ? page.end[node] : node + 1;
  });
  return { verdicts, unread };
}
