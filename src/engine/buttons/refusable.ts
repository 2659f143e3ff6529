import { NECESSARY } from '../phrases/buttons';
import {
  AGREES,
  BAKING,
  BARRIER,
  DEVICE_STORAGE,
  OTHER_MATTER,
  PERSONAL_DATA,
  PRIVACY,
  PURPOSES,
  REVOCABLE,
  TARGETED_ADS,
  TRACKERS,
  USAGE,
  WE,
} from '../phrases/consent';
import { COOKIES, SETTINGS } from '../phrases/controls';
import { ACCEPT_ALL, TRACKING, USES_COOKIES } from '../phrases/overlays';
import { REFUSING_LEAVES } from '../phrases/questions';
import { PURPOSE } from '../phrases/switches';
import { decliningCosts, isConsentText, sentencesOnDeclining } from '../signals/consent-text';
import { normalise } from './normalise';
import { roleOf } from './role';
import { optsOut } from './switches';

export interface Prompt {
  /** The headings and paragraphs that it shows beside its buttons, in lower case. */
  passages: string[];
  buttons: string[];
  /** Whether its markup calls it a consent prompt. */
  isNamed: boolean;
  mayBeInApp: boolean;
}

/** A greeting such as "Hi!" is too short to be a sentence. */
const SENTENCE_END = /(?<=.{8}[.!?]) |(?<=[。！？।])/;
const SUBJECTS = [COOKIES, TRACKING, TRACKERS, PRIVACY, DEVICE_STORAGE, USAGE, TARGETED_ADS];
const CONSENT_MATTERS = [
  COOKIES,
  TRACKERS,
  PRIVACY,
  PERSONAL_DATA,
  PURPOSE,
  ...PURPOSES,
  AGREES,
  REVOCABLE,
  SETTINGS,
];

/** Terms and invitations are accepted or declined whole, and only consent comes in parts. */
function offersParts(label: string): boolean {
  const text = normalise(label);
  const role = roleOf(label);
  if (role === 'other') return optsOut(label);
  return (
    role === 'settings' || role === 'save' || COOKIES.test(text) || NECESSARY.test(` ${text} `)
  );
}

function acceptsAll(label: string): boolean {
  return ACCEPT_ALL.test(normalise(label));
}

/** Whether a text says that to refuse does anything but withhold consent. */
export function warnsOfRefusing(text: string): boolean {
  return (
    REFUSING_LEAVES.test(text) ||
    decliningCosts(text) ||
    sentencesOnDeclining(text).some(
      (sentence) => !CONSENT_MATTERS.some((own) => own.test(sentence)),
    )
  );
}

/** Whether a sentence comes to tracking before it comes to any other matter. */
function isOnConsent(sentence: string): boolean {
  const [lead] = sentence.split(OTHER_MATTER, 1);
  return SUBJECTS.some((own) => own.test(lead)) || (PERSONAL_DATA.test(lead) && WE.test(lead));
}

/** Under a title such as "Before you read on", a plain "Decline" may answer the title. */
function opensOnConsent({ passages, buttons }: Prompt): boolean {
  const [first = '', second = ''] = passages.flatMap((passage) => passage.split(SENTENCE_END));
  if (isOnConsent(first)) return true;
  const answers = buttons.filter((label) => ['accept', 'refuse'].includes(roleOf(label)));
  const isPlain =
    !answers.some((label) => offersParts(label) || acceptsAll(label)) &&
    (answers.some((label) => roleOf(label) === 'refuse') || !buttons.some(offersParts));
  const saysWhy = PURPOSES.some((purpose) => purpose.test(passages.join(' ')));
  return !isPlain && saysWhy && !OTHER_MATTER.test(first) && isOnConsent(second);
}

/** Whether consent is all that a prompt's "Decline" declines. It takes more than hiding does, which can be undone. */
export function isRefusable(prompt: Prompt): boolean {
  const { passages, buttons, isNamed, mayBeInApp } = prompt;
  const text = passages.join(' ');
  if (BARRIER.test(text) || BAKING.test(text) || warnsOfRefusing(text)) return false;
  const listsPurposes = buttons.some((label) => roleOf(label) === 'save') && PURPOSE.test(text);
  if (!listsPurposes && !opensOnConsent(prompt)) return false;
  const isStated = isConsentText(text) || USES_COOKIES.test(text);
  if (buttons.some(offersParts))
    return isStated || [...SUBJECTS, PERSONAL_DATA].some((own) => own.test(text));
  // Requests and permissions are also allowed all at once.
  if (buttons.some(acceptsAll) && (isStated || TRACKING.test(text))) return true;
  if (mayBeInApp || OTHER_MATTER.test(text)) return false;
  return isStated || (isNamed && COOKIES.test(text));
}
