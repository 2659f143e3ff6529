import { boxAround, isClosable, lowerText, pitchWords, placeOf } from '../calm/pitch-box';
import { Subject } from '../calm/subject';
import { ramp, type Evidence } from '../calm/weigh';
import type { Context } from '../context';
import type { Detector } from '../detector';
import {
  ABOUT_APP,
  ABOUT_DONATING,
  ABOUT_SIGNUP,
  DONATE,
  PAID_SUBSCRIPTION,
} from '../phrases/blocks';
import { WE } from '../phrases/consent';
import { OUTCOME, SAFETY } from '../phrases/messages';
import { APPEAL } from '../phrases/nags';
import { APP, BUY, GATE, PROMO, SUBSCRIBE } from '../phrases/overlays';
import { isAppListing, isThirdParty } from '../signals/addresses';
import { hasControl } from '../signals/controls';
import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { interruptsProse, wrapperOf } from '../signals/siblings';
import { visibleBox, type Box } from '../snapshot/layout';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason, ReasonCode } from '../verdict';

const MAX_BUTTON_WORDS = 7;
const MIN_PITCH_WORDS = 3;
const MAX_PITCH_WORDS = 60;
const PITCHES: [RegExp, ReasonCode][] = [
  [APP, 'appWords'],
  [DONATE, 'donationWords'],
  [PAID_SUBSCRIPTION, 'subscriptionWords'],
];

function isControl(page: Page, node: number): boolean {
  return (
    (page.traits[node] & (Trait.Link | Trait.Button)) !== 0 && page.words[node] <= MAX_BUTTON_WORDS
  );
}

function callsToAction(page: Page, node: number): boolean {
  if (!isControl(page, node)) return false;
  const text = lowerText(page, node) || page.label[node].toLowerCase();
  return isAppListing(page.address[node]) || isOnTopic(text) || PROMO.test(text);
}

function isSeed(page: Page, node: number): boolean {
  if (!isControl(page, node)) return false;
  if (callsToAction(page, node)) return true;
  // A button may say no more than "Yes, please".
  const box = page.parent[wrapperOf(page, node)];
  const isSoleAction =
    box >= 0 &&
    page.links[box] <= 1 &&
    page.words[box] <= MAX_PITCH_WORDS &&
    !(page.traitsAbove[box] & Trait.Paragraph);
  return isSoleAction && PITCHES.some(([phrase]) => phrase.test(lowerText(page, box)));
}

function isOnTopic(text: string): boolean {
  return SUBSCRIBE.test(text) || PITCHES.some(([phrase]) => phrase.test(text));
}

/** Any other offer may be a shop's content, unless the site itself expects it to be closed. */
function pitchOf(page: Page, node: number): ReasonCode | undefined {
  const text = lowerText(page, node);
  const linksToApp = findIn(page, node, (part) => isAppListing(page.address[part])) >= 0;
  const pitch = linksToApp ? 'appWords' : PITCHES.find(([phrase]) => phrase.test(text))?.[1];
  const isOffer = PROMO.test(text) || SUBSCRIBE.test(text);
  return pitch ?? (isOffer && isClosable(page, node) ? 'promoWords' : undefined);
}

/** A toast may name a gift or a subscription without asking for one. */
function isToast({ page, layout }: Context, node: number): boolean {
  return (
    layout.position(wrapperOf(page, node)) === 'fixed' &&
    findIn(page, node, (part) => callsToAction(page, part)) < 0
  );
}

function leadsAway(page: Page, node: number): boolean {
  return findIn(page, node, (part) => isThirdParty(page, part)) >= 0;
}

function evidenceOf(context: Context, node: number, box: Box, subject: Subject): Evidence {
  const { page } = context;
  const text = lowerText(page, node);
  const place = placeOf(context, node, box, subject);
  const offersApp = pitchOf(page, node) === 'appWords';
  const [asksMoney, sellsSubscription] = [DONATE.test(text), PAID_SUBSCRIPTION.test(text)];
  return {
    kind: 'appeal',
    noise: {
      ...place.noise,
      offersApp,
      asksMoney,
      sellsSubscription,
      saysSubscribe: SUBSCRIBE.test(text),
      named: (page.hintsBelow[node] & (Hint.Promo | Hint.Newsletter)) !== 0,
    },
    content: {
      ...place.content,
      ownSubject: subject.covers(
        node,
        ...(offersApp ? [ABOUT_APP] : [ABOUT_DONATING, ABOUT_SIGNUP]),
      ),
      // A story may report an appeal, and say where to give.
      othersCause: asksMoney && !WE.test(text) && !APPEAL.test(text) && leadsAway(page, node),
      noCallToAction: page.linkWords[node] > 0.8 * page.words[node],
      manyLinks: ramp(page.links[node], 2, 6),
    },
  };
}

/** A form, a paywall's notice, a warning and a step in buying stay, whatever else they say. */
function isNeeded(page: Page, node: number): boolean {
  const text = lowerText(page, node);
  return (
    page.fields[node] > 0 ||
    [GATE, SAFETY, OUTCOME].some((phrase) => phrase.test(text)) ||
    hasControl(page, node, BUY)
  );
}

/** Boxes and strips in the flow with which a site promotes its own app or subscription, or asks for money. */
export default {
  rank: 57,
  policy: { remembered: false, locksPage: false, requestable: true },
  nominate(page) {
    const boxes = new Set<number>();
    for (let node = 0; node < page.size; node++)
      if (isSeed(page, node)) boxes.add(boxAround(page, node, isOnTopic));
    const subject = new Subject(page);
    return {
      candidates: [...boxes]
        .filter(
          (node) =>
            pitchWords(page, node) >= MIN_PITCH_WORDS &&
            pitchOf(page, node) &&
            !isNeeded(page, node),
        )
        .sort((a, b) => a - b),
      judge: (context, candidates, weigh) =>
        candidates.flatMap((node) => {
          const box = visibleBox(context.layout, node);
          const evidence =
            box && !isToast(context, node) && evidenceOf(context, node, box, subject);
          if (!evidence || !weigh(node, evidence)) return [];
          const reasons: Reason[] = [{ code: pitchOf(page, node) as ReasonCode }];
          if (interruptsProse(page, node)) reasons.push({ code: 'interrupts' });
          return { node, category: 'nag', reasons };
        }),
    };
  },
} satisfies Detector;
