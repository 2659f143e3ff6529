import type { Genre } from '../../genre/genre';
import type { Reading } from '../../model/reading';
import { sumOverLeaves } from '../../segment/leaves';
import { CHROME, Hint } from '../../signals/names';
import type { Page } from '../../signals/page';
import { childrenOf, contains, textOf } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { downwards } from '../../snapshot/traverse';
import type { Content } from '../content';
import type { Surroundings } from './surroundings';

/** Per node, what lies outside the site's frame. */
interface Body {
  words: Float64Array;
  /** Words in the longer paragraphs of content. */
  prose: Float64Array;
  headlines: Float64Array;
  /** The most prose that stands together, under one parent. */
  story: number;
}

const MAX_CARD_WORDS = 80;
const MIN_ARTICLE_WORDS = 100;
const MIN_BRIEF_WORDS = 45;
const PARAGRAPH_WORDS = 20;
const HEADLINE_WORDS = 4;
const MIN_HEADLINES = 6;
const MIN_SECTIONS = 3;
const MIN_HOME_HEADLINES = 8;
const HOME_PAGE =
  /^https?:\/\/[^/]+\/?(?:[a-z]{2}(?:[-_][a-z]{2})?\/?|index\.\w+|home\/?)?(?:#.*)?$/i;

function measureBody({ page, leaves }: Reading, content: Content): Body {
  const { words, linkWords, node } = leaves;
  const sum = (valueOf: (leaf: number) => number): Float64Array =>
    sumOverLeaves(page, leaves, (leaf) => (content.framed[node[leaf]] ? 0 : valueOf(leaf)));
  const proseOf = (leaf: number): number =>
    content.isContent(leaf) && words[leaf] - linkWords[leaf] >= PARAGRAPH_WORDS ? words[leaf] : 0;
  const byParent = new Float32Array(page.size);
  return {
    story: node.reduce(
      (most, own, leaf) =>
        Math.max(most, (byParent[Math.max(0, page.parent[own])] += proseOf(leaf))),
      0,
    ),
    words: sum((leaf) => words[leaf]),
    prose: sum(proseOf),
    headlines: sum((leaf) =>
      Number(linkWords[leaf] >= HEADLINE_WORDS && linkWords[leaf] > 0.8 * words[leaf]),
    ),
  };
}

function isFrontPage({ page, title }: Reading, genre: Genre, body: Body): boolean {
  const { words, prose, headlines, story } = body;
  const isStory =
    genre === 'article' &&
    page.words[title] >= HEADLINE_WORDS &&
    page.meta.title.includes(textOf(page, title, 40)) &&
    story > 0;
  const isHome = HOME_PAGE.test(page.meta.url) && !isStory;
  if (story >= MIN_BRIEF_WORDS && story > 0.4 * prose[0]) return false;
  // A site's front page is its teasers, even where one of them runs to a few paragraphs.
  if (isHome && headlines[0] >= MIN_HOME_HEADLINES && story < words[0] / 4) return true;
  if (story >= MIN_ARTICLE_WORDS && !(isHome && genre === 'listing')) return false;
  if (!isHome && (headlines[0] < MIN_HEADLINES || prose[0] > words[0] / 2)) return false;
  if (genre === 'article' || genre === 'documentation') return story < MIN_BRIEF_WORDS && isHome;
  return genre === 'listing' || isHome;
}

/** On a front page, "trending" or "related" stories are stories like the rest. */
function isFeature(page: Page, node: number, content: Content): boolean {
  const up = page.parent[node];
  // Some mark up every other section as an `aside`.
  const isSection =
    page.tag[node] === 'aside' &&
    content.words[up] > content.total / 2 &&
    childrenOf(page, up).filter((child) => page.tag[child] === 'aside').length >= MIN_SECTIONS;
  const apart = (CHROME | Hint.Consent | Hint.Newsletter) & ~(isSection ? Hint.Sidebar : 0);
  return (page.hints[node] & apart) === 0 && !(page.traits[node] & Trait.Dialog);
}

/** A section or card, whole: anything but the site's frame and bare menus. */
function isFrontPagePart(page: Page, node: number, body: Body): boolean {
  const holdsFrame =
    page.hintsBelow[node] & CHROME &&
    (page.landmarksBelow[node] & Hint.Navigation ||
      body.words[node] + MAX_CARD_WORDS / 4 < page.words[node] ||
      page.linkWords[node] < 2 * page.links[node]);
  if (holdsFrame || page.words[node] > page.words[0] / 2) return false;
  const isMenu =
    page.linkWords[node] > 0.7 * page.words[node] &&
    page.linkWords[node] < (HEADLINE_WORDS * page.links[node]) / 2 &&
    page.media[node] < page.links[node] / 3;
  return (
    body.headlines[node] + body.prose[node] > 0 ||
    (!isMenu && page.words[node] + page.media[node] > 0)
  );
}

/** The largest list of records under the title that is not a bank of filters, or -1. */
function findMainList({ page, repetition, title }: Reading, content: Content, body: Body): number {
  let [main, best] = [-1, 0];
  for (let node = 0; node < page.size; node++) {
    const records = repetition.records[node];
    if (records === 0 || content.framed[node] || page.end[node] <= title) continue;
    const isPictured = page.media[node] >= records;
    const isLayout = contains(page, node, title) && records < 5;
    if (isLayout || (page.fields[node] >= records && !isPictured)) continue;
    const weight =
      Math.min(repetition.recordWords[node], body.words[node]) *
      (isPictured ? 2 : 1) *
      Math.min(1, records / 8);
    if (weight > best) [main, best] = [node, weight];
  }
  return main;
}

/** A list's records, with their odd siblings: a card with a badge has a pattern of its own. */
function recordsOf({ page, repetition }: Reading, list: number): number[] {
  const children = childrenOf(page, list);
  const tags = new Set(
    children.filter((child) => repetition.repeats[child] > 0).map((child) => page.tag[child]),
  );
  return children.filter((child) => page.words[child] > 0 && tags.has(page.tag[child]));
}

/**
 * The records that stay whatever their scores. The labels that the model learned from often skip
 * a shop's grid or a front page's headlines, but nobody would want those gone.
 */
export function findRecords({ reading, content, genre }: Surroundings): number[] {
  const { page, repetition } = reading;
  const body = measureBody(reading, content);
  const isFront = isFrontPage(reading, genre, body);
  const isList = genre === 'collection' || (genre === 'listing' && body.story < MIN_ARTICLE_WORDS);
  const main = findMainList(reading, content, body);
  const standsAlone =
    genre !== 'product' &&
    body.story < MIN_BRIEF_WORDS &&
    body.prose[0] < MIN_ARTICLE_WORDS &&
    content.total - content.words[main] < body.words[main];

  const kept: number[] = [];
  downwards(page.size, (node) => {
    if (content.framed[node] && !(isFront && isFeature(page, node, content))) return page.end[node];
    if (isFront && isFrontPagePart(page, node, body)) {
      kept.push(node);
      return page.end[node];
    }
    const isMostlyContent =
      repetition.records[node] > 3 && content.words[node] > 0.6 * page.words[node];
    const isMain = node === main && (isList || standsAlone);
    if (!isMain && !(isMostlyContent && (isList || genre === 'forum'))) return node + 1;
    for (const record of recordsOf(reading, node)) {
      // A card stays whole. A post, or anything long, may lose its toolbar once its text is safe.
      const isCard = genre !== 'forum' && page.words[record] <= MAX_CARD_WORDS;
      if (!content.framed[record] && (isCard || content.words[record] === 0)) kept.push(record);
    }
    return node + 1;
  });
  return kept;
}
