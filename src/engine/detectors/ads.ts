import type { Context } from '../context';
import type { Detector } from '../detector';
import { Disclosure, disclosureOf } from '../phrases/disclosures';
import { isClickThrough, isThirdParty } from '../signals/addresses';
import { Hint } from '../signals/names';
import { climb, isPageRoot, type Page } from '../signals/page';
import { visibleBox } from '../snapshot/layout';
import { Trait } from '../snapshot/traits';
import type { Verdict } from '../verdict';
import { AD_HINTS, AD_TITLE, gatherAdEvidence, type AdEvidence, type Label } from './ads/evidence';
import { isAd, SLOT_WORDS } from './ads/rules';

const MAX_AD_WORDS = 400;
const MAX_AD_ELEMENTS = 600;
const MAX_LABEL_WORDS = 7;
const CARD_LEVELS = 5;
const NEVER_IN_ADS = Trait.Title | Trait.Code | Trait.Editable;

function findLabels(page: Page): Map<number, Label> {
  const labels = new Map<number, Label>();
  for (let run = 0; run < page.runs.length; run++) {
    const words = page.text.words[run];
    if (words === 0 || words > MAX_LABEL_WORDS) continue;
    const node = page.runParent[run];
    const kind = disclosureOf(page.runs[run]);
    if (kind === Disclosure.None || page.traitsAbove[node] & NEVER_IN_ADS) continue;
    // A word in a sentence, or a link to a topic, is no label.
    const line = climb(page, node, (_ancestor, child) => !(page.traits[child] & Trait.Block));
    const inSentence = page.traits[line] & Trait.Paragraph && page.words[line] > words + 15;
    const isTopic =
      kind === Disclosure.Possible &&
      page.traitsAbove[node] & Trait.Link &&
      !(page.hints[node] & AD_HINTS) &&
      page.media[line] === 0;
    if (!inSentence && !isTopic)
      labels.set(node, {
        kind,
        words,
        isHeading: (page.traitsAbove[node] & Trait.Heading) !== 0,
        text: page.runs[run].trim(),
      });
  }
  return labels;
}

function isSeed(page: Page, node: number): boolean {
  const traits = page.traits[node];
  if (page.hints[node] & AD_HINTS || traits & (Trait.AdAttribute | Trait.Frame)) return true;
  if (traits & Trait.Container) return page.label[node] !== '' && AD_TITLE.test(page.label[node]);
  const isLinkedPicture =
    traits & Trait.Link && page.media[node] > 0 && page.words[node] <= SLOT_WORDS;
  return Boolean(isLinkedPicture) && (isThirdParty(page, node) || isClickThrough(page, node));
}

/** The blocks that a label may be speaking of: those that it opens or closes, or a small card. */
function cardsAround(page: Page, node: number, label: Label): number[] {
  const cards = [node];
  climb(page, node, (ancestor, child) => {
    const atEdge =
      page.runFrom[ancestor] === page.runFrom[child] || page.runTo[ancestor] === page.runTo[child];
    const addsSomething = page.words[child] > label.words || page.media[child] > 0;
    // Past the block that the label belongs to lie its neighbours.
    const leavesCard =
      addsSomething &&
      page.links[child] > 0 &&
      page.words[ancestor] > page.words[child] + SLOT_WORDS;
    if (leavesCard || (!atEdge && page.words[ancestor] > 40)) return false;
    return cards.push(ancestor) <= CARD_LEVELS;
  });
  return cards;
}

function mayBeAd(page: Page, node: number, documentWords: number): boolean {
  if (
    isPageRoot(page, node) ||
    page.traitsBelow[node] & NEVER_IN_ADS ||
    page.traitsAbove[node] & Trait.Code
  )
    return false;
  if (page.words[node] > MAX_AD_WORDS || page.end[node] - node > MAX_AD_ELEMENTS) return false;
  const isMuchOfThePage = page.words[node] > 40 && page.words[node] > 0.5 * documentWords;
  return (
    !isMuchOfThePage &&
    page.tag[node] !== 'main' &&
    page.tag[node] !== 'td' &&
    page.tag[node] !== 'th'
  );
}

function verdictOf(page: Page, node: number, evidence: AdEvidence): Verdict {
  const reasons = [...evidence.reasons];
  const isWidget = evidence.words > SLOT_WORDS && evidence.outboundLinks >= 3;
  if (isWidget) reasons.push({ code: 'sponsoredLinks', detail: String(evidence.outboundLinks) });
  if (evidence.pictures + evidence.frames + evidence.innerAds === 0 && evidence.words < 1)
    reasons.push({ code: 'emptySlot' });
  const promoted =
    isWidget || page.hints[node] & Hint.Sponsored || evidence.label?.kind === Disclosure.Paid;
  return { node, category: promoted && evidence.words > SLOT_WORDS ? 'sponsored' : 'ad', reasons };
}

/** Where "Advertisement" is data or a title, as in a table of costs or a page about ads. */
function isCellOrHeading(page: Page, node: number): boolean {
  if (page.hints[node] & AD_HINTS) return false;
  const around = page.traitsAbove[node] | page.traitsBelow[node];
  const inList =
    page.tag[node] === 'li' || page.tag[page.parent[node]] === 'li' || page.tag[node] === 'dt';
  return (
    inList ||
    (around & (Trait.Heading | Trait.Table | Trait.Field | Trait.Button)) !== 0 ||
    (page.traitsAbove[node] & Trait.Link) !== 0
  );
}

/** Judges from the inside out, so that a wrapper is judged on what is left once its ads are gone. */
function judge(context: Context, candidates: number[], labels: Map<number, Label>): Verdict[] {
  const { page, layout, documentWords } = context;
  const found = new Map<number, Verdict>();
  const bareLabels = new Map<number, Verdict>();
  for (const node of candidates.toReversed()) {
    if (!layout.box(node)) continue;
    const evidence = gatherAdEvidence(context, node, labels, found);
    const box = visibleBox(layout, node);
    const shown = evidence.pictures + evidence.frames;
    const isForm = page.fields[node] > 0 && evidence.outboundLinks === 0;
    if (box && !isForm && isAd(evidence, box)) {
      // A label on its own must stay in view as evidence for the block around it.
      const isBareLabel =
        evidence.label !== null && shown + evidence.innerAds === 0 && evidence.words <= SLOT_WORDS;
      if (!isBareLabel) found.set(node, verdictOf(page, node, evidence));
      else if (!isCellOrHeading(page, node)) bareLabels.set(node, verdictOf(page, node, evidence));
    }
  }
  for (const [node, label] of labels) {
    const line = climb(
      page,
      node,
      (ancestor) => page.words[ancestor] === label.words && page.media[ancestor] === 0,
    );
    if (
      page.words[line] === label.words &&
      found.has(page.end[line]) &&
      mayBeAd(page, line, documentWords)
    ) {
      bareLabels.set(line, {
        node: line,
        category: 'ad',
        reasons: [{ code: 'adLabel', detail: label.text }],
      });
    }
  }
  return [...found.values(), ...bareLabels.values()];
}

/** Ads, their empty slots, and sponsored cards and widgets. */
export default {
  rank: 50,
  // Ads load after clicks too, and nobody asked for those.
  policy: { remembered: true, locksPage: false, requestable: false },
  nominate(page, documentWords) {
    const labels = findLabels(page);
    const cards = new Set([...labels].flatMap(([node, label]) => cardsAround(page, node, label)));
    return {
      candidates: [...page.tag.keys()].filter(
        (node) => (cards.has(node) || isSeed(page, node)) && mayBeAd(page, node, documentWords),
      ),
      judge: (context, candidates) => judge(context, candidates, labels),
    };
  },
} satisfies Detector;
