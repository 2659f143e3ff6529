import { NECESSARY } from '../phrases/buttons';
import {
  AGREES,
  BARRIER,
  OTHER_MATTER,
  PERSONAL_DATA,
  PRIVACY,
  PURPOSES,
  REVOCABLE,
  TRACKERS,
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
  /** What it shows beside its buttons, in lower case. */
  text: string;
  buttons: string[];
  /** Whether its markup calls it a consent prompt. */
  isNamed: boolean;
}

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
    role === 'settings' ||
    role === 'save' ||
    COOKIES.test(text) ||
    ACCEPT_ALL.test(text) ||
    NECESSARY.test(` ${text} `)
  );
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

/** Whether consent is all that a prompt's "Decline" declines. It takes more than hiding does, which can be undone. */
export function isRefusable({ text, buttons, isNamed }: Prompt): boolean {
  if (BARRIER.test(text) || warnsOfRefusing(text)) return false;
  const hasParts = buttons.some(offersParts);
  if (OTHER_MATTER.test(text) && !hasParts) return false;
  if (isConsentText(text)) return true;
  const whole = `${text} ${buttons.join(' ').toLowerCase()}`;
  const mentions = [COOKIES, TRACKING, TRACKERS, PRIVACY, PERSONAL_DATA].some((own) =>
    own.test(whole),
  );
  return (mentions && hasParts) || (COOKIES.test(text) && (isNamed || USES_COOKIES.test(text)));
}
