import { ofLogit } from '../model/bytes';
import { hostOf, isAdSource, isThirdParty } from '../signals/addresses';
import { linkDensity, textDensity } from '../signals/density';
import { climb, MEDIA } from '../signals/page';
import { interruptsProse } from '../signals/siblings';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason, ReasonCode } from '../verdict';
import { logitOf, type Candidate } from './candidate';
import { strengthOf } from './features/labels';
import { adSizeOf, isWallpaper, type Look } from './features/measured';
import type { Reading } from './features/reading';
import type { CalmModel } from './model';
import { POLICY } from './policy';
import type { NoiseRole } from './roles';

interface Seen extends Reading {
  node: number;
  look: Look;
  /** Which of an element's leanings speaks for the block's role. */
  leaning: number;
}

/** A fact that a user can check, with the features that carry it. `detail` is falsy where it is not true. */
type Fact = [
  code: ReasonCode,
  features: string,
  detail: (seen: Seen) => string | boolean | undefined,
];

const EVIDENCE_OF_ADS: ReasonCode[] = [
  'adLabel',
  'adName',
  'adMarkup',
  'adSize',
  'adSource',
  'clickThrough',
  'wallpaper',
  'recurs',
];
const MIN_LABEL_CHANCE = 0.75;
const MAX_WORDS_BESIDE_LABEL = 25;
const MAX_FACTS = 4;
const MAX_DETAIL = 40;

/** Other facts, such as a frame from another site, are as true of much content. */
export function isEvidenceOfAd({ code }: Reason): boolean {
  return EVIDENCE_OF_ADS.includes(code);
}

/** "Advertising" as a link is a menu's entry, and at the start of a sentence it is that sentence's topic. */
function disclosureOf({ page, look: { label } }: Seen): string | false {
  if (!label || strengthOf(label) < MIN_LABEL_CHANCE) return false;
  const line = climb(page, label.node, (_, child) => !(page.traits[child] & Trait.Block));
  const isEntry =
    page.traitsAbove[label.node] & Trait.Link &&
    page.tag[line] === 'li' &&
    page.words[line] === page.words[label.node];
  const isTopic =
    label.slot > label.paid && page.words[line] - page.words[label.node] > MAX_WORDS_BESIDE_LABEL;
  return !isEntry && !isTopic && label.text;
}

function isBareLink({ page, node }: Seen): boolean {
  return page.links[node] > 0 && page.words[node] + page.media[node] === 0;
}

function hostOfPart({ page, node }: Seen, test: (part: number) => unknown): string | undefined {
  const part = findIn(page, node, (own) => Boolean(test(own)));
  return part < 0 ? undefined : hostOf(page.address[part]) || hostOf(page.meta.url);
}

function nameOf({ page, names, node, leaning }: Seen): string | undefined {
  let best = node;
  for (let part = node; part < page.end[node]; part++)
    if (names[part][leaning] > names[best][leaning]) best = part;
  return names[best][leaning] > 1 ? page.names[best].trim() : undefined;
}

const countIf = (count: number, least: number): string | false => count >= least && String(count);

const FACTS: Fact[] = [
  ['adLabel', 'slotLabel paidLabel seenSlotLabel seenPaidLabel', disclosureOf],
  ['adName', 'adName adNameBelow', (seen) => seen.leaning === 0 && nameOf(seen)],
  [
    'named',
    'shareName shareNameBelow nagName nagNameBelow',
    (seen) => seen.leaning > 0 && nameOf(seen),
  ],
  [
    'adMarkup',
    'adAttributes',
    ({ page, node }) =>
      page.purpose[findIn(page, node, (part) => (page.traits[part] & Trait.AdAttribute) !== 0)],
  ],
  [
    'adSize',
    'adSize adHeight adWidth',
    ({ look, leaning }) => {
      const size = leaning === 0 ? adSizeOf(look) : undefined;
      return size && `${Math.round(size.width)}×${Math.round(size.height)}`;
    },
  ],
  [
    'adSource',
    'adSources adAddress',
    (seen) =>
      hostOfPart(seen, (part) => seen.page.traits[part] & MEDIA && isAdSource(seen.page, part)),
  ],
  [
    'thirdPartyFrame',
    'foreignFrames frames',
    (seen) =>
      hostOfPart(
        seen,
        (part) => seen.page.traits[part] & Trait.Frame && isThirdParty(seen.page, part),
      ),
  ],
  ['clickThrough', 'paidLinks adAddress', ({ parts, node }) => parts.count(node, 'paidLinks') > 0],
  [
    'sponsoredLinks',
    'outboundLinks',
    ({ parts, node, leaning }) => leaning === 0 && countIf(parts.count(node, 'outboundLinks'), 3),
  ],
  [
    'shareLinks',
    'shareLinks profileLinks shareAddress',
    ({ parts, node }) =>
      countIf(parts.count(node, 'shareLinks') + parts.count(node, 'profileLinks'), 2),
  ],
  [
    'wallpaper',
    'wallpaper',
    (seen) => seen.leaning === 0 && isBareLink(seen) && isWallpaper(seen, seen.look),
  ],
  ['emailField', 'emailFields', ({ parts, node }) => parts.count(node, 'emailFields') > 0],
  ['interrupts', 'proseBeside', ({ page, node }) => interruptsProse(page, node)],
  [
    'linkDensity',
    'linkDensity',
    ({ page, node }) =>
      linkDensity(page, node) > 0.5 && String(Math.round(100 * linkDensity(page, node))),
  ],
  [
    'textDensity',
    'areaPerWord',
    ({ page, node }) =>
      page.words[node] > 0 && textDensity(page, node) < 1 && textDensity(page, node).toFixed(1),
  ],
  [
    'recurs',
    'namesakes',
    ({ page, namesakes, node }) =>
      page.words[node] + page.media[node] + page.links[node] === 0 &&
      countIf(namesakes.get(page.classes[node]) ?? 0, 3),
  ],
  [
    'inList',
    'recordsBeside repeats',
    ({ look, repetition, node }) =>
      look.label !== undefined && countIf(repetition.repeats[node], 3),
  ],
];

/** The role, and then the facts without which the trees would be least sure. */
export function reasonsFor(
  reading: Reading,
  model: CalmModel,
  { row, outer, unmeasured }: Candidate,
  look: Look,
  role: NoiseRole,
): Reason[] {
  const { page } = reading;
  const isAd = role === 'ad' || role === 'sponsored';
  const seen = { ...reading, node: outer, look, leaning: isAd ? 0 : role === 'share' ? 1 : 2 };
  const sureness = logitOf(model.noise, row);
  const facts = FACTS.flatMap(([code, features, detailOf]) => {
    const detail = detailOf(seen);
    if (!detail) return [];
    const without = row.slice();
    for (const name of features.split(' ')) without[model.features.indexOf(name)] = 0;
    without[unmeasured] = ofLogit(logitOf(model.screen, without));
    const reason = detail === true ? { code } : { code, detail: detail.slice(0, MAX_DETAIL) };
    return { reason, loss: sureness - logitOf(model.noise, without) };
  });
  const counts = (reason: Reason): number => Number(isAd && isEvidenceOfAd(reason));
  const reasons: Reason[] = facts
    .filter(({ reason, loss }) => loss > 0 || counts(reason))
    .sort((a, b) => counts(b.reason) - counts(a.reason) || b.loss - a.loss)
    .slice(0, MAX_FACTS)
    .map(({ reason }) => reason);
  if (role === 'ad' && page.media[outer] + page.links[outer] === 0)
    reasons.push({ code: 'emptySlot' });
  const { code } = POLICY[role];
  return code ? [{ code }, ...reasons] : reasons;
}
