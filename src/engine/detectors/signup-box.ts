import { boxAround, lowerText, pitchWords, placeOf, speaksOfGate } from '../calm/pitch-box';
import { Subject } from '../calm/subject';
import { ramp, type Evidence } from '../calm/weigh';
import type { Context } from '../context';
import type { Detector } from '../detector';
import { ABOUT_SIGNUP, DIGEST, OTHER_REQUEST, SIGN_IN, SIGNUP_BUTTON } from '../phrases/blocks';
import { NEWSLETTER, SUBSCRIBE } from '../phrases/overlays';
import { hasControl, labelsOf } from '../signals/controls';
import { Hint } from '../signals/names';
import type { Page } from '../signals/page';
import { interruptsProse } from '../signals/siblings';
import { visibleBox, type Box } from '../snapshot/layout';
import { findIn } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import type { Reason } from '../verdict';

const MAX_BUTTON_WORDS = 7;
const MIN_PITCH_WORDS = 4;

function isTextField(page: Page, node: number): boolean {
  return (
    (page.traits[node] & Trait.Field) !== 0 && !/type=(?:checkbox|radio)/.test(page.purpose[node])
  );
}

function isEmailField(page: Page, node: number): boolean {
  return (
    isTextField(page, node) && /mail/i.test(page.purpose[node] + page.label[node] + page.id[node])
  );
}

function isSeed(page: Page, node: number): boolean {
  if (page.traits[node] & Trait.Field) return isEmailField(page, node);
  if (page.traits[node] & Trait.Frame)
    return NEWSLETTER.test(labelsOf(page, node)) || /subscribe/.test(labelsOf(page, node));
  const isButton =
    page.traits[node] & (Trait.Link | Trait.Button) && page.words[node] <= MAX_BUTTON_WORDS;
  return (
    Boolean(isButton) && SIGNUP_BUTTON.test(lowerText(page, node) || page.label[node].toLowerCase())
  );
}

function isOnTopic(text: string): boolean {
  return NEWSLETTER.test(text) || SUBSCRIBE.test(text);
}

/** A bare link is part of a menu, and a paywall stays. */
function mayBeNag(page: Page, node: number): boolean {
  const asks =
    page.traitsBelow[node] & Trait.Frame || (page.fields[node] > 0 && page.end[node] - node > 1);
  const text = lowerText(page, node);
  const pitches =
    pitchWords(page, node) >= MIN_PITCH_WORDS && (NEWSLETTER.test(text) || DIGEST.test(text));
  return Boolean(asks || pitches) && !speaksOfGate(page, node);
}

function evidenceOf(context: Context, node: number, box: Box, subject: Subject): Evidence {
  const { page } = context;
  const text = `${lowerText(page, node)} ${labelsOf(page, node)}`;
  const place = placeOf(context, node, box, subject);
  const asksEmail = findIn(page, node, (part) => isEmailField(page, part)) >= 0;
  let fields = 0;
  for (let part = node; part < page.end[node]; part++) fields += Number(isTextField(page, part));
  return {
    kind: 'signup',
    noise: {
      ...place.noise,
      asksEmail,
      saysNewsletter: NEWSLETTER.test(text),
      promisesNews: DIGEST.test(text),
      bareForm: asksEmail && fields === 1 && hasControl(page, node, SIGNUP_BUTTON),
      signupButton: hasControl(page, node, SIGNUP_BUTTON),
      named: (page.hintsBelow[node] & Hint.Newsletter) !== 0,
    },
    content: {
      ...place.content,
      ownSubject: subject.covers(node, ABOUT_SIGNUP),
      noButton: !(page.traitsBelow[node] & (Trait.Button | Trait.Link | Trait.Frame)),
      manyFields: ramp(fields, 2, 5),
      // Some languages have one word for signing up and for signing in.
      signIn:
        hasControl(page, node, SIGN_IN) &&
        !(DIGEST.test(text) && hasControl(page, node, SIGNUP_BUTTON)),
      otherRequest: OTHER_REQUEST.test(text),
      partOfForm: node > 0 && (page.traitsAbove[page.parent[node]] & Trait.Form) !== 0,
      manyLinks: ramp(page.links[node], 3, 6),
    },
  };
}

/** Boxes in the flow that ask for an e-mail address. */
export default {
  rank: 55,
  policy: { remembered: false, locksPage: false, requestable: true },
  nominate(page) {
    const boxes = new Set<number>();
    for (let node = 0; node < page.size; node++)
      if (isSeed(page, node)) boxes.add(boxAround(page, node, isOnTopic));
    const subject = new Subject(page);
    return {
      candidates: [...boxes].filter((node) => mayBeNag(page, node)).sort((a, b) => a - b),
      judge: (context, candidates, weigh) =>
        candidates.flatMap((node) => {
          const box = visibleBox(context.layout, node);
          const evidence = box && evidenceOf(context, node, box, subject);
          if (!evidence || !weigh(node, evidence)) return [];
          const reasons: Reason[] = [{ code: 'newsletterWords' }];
          if (interruptsProse(page, node)) reasons.push({ code: 'interrupts' });
          return { node, category: 'nag', reasons };
        }),
    };
  },
} satisfies Detector;
