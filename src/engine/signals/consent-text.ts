import {
  AGREES,
  ALLOW_TO_PROCEED,
  ASKS_LEAVE,
  BAKING,
  BARRIER,
  BLOCKED,
  DECLINES,
  DEVICE_STORAGE,
  ENABLES_FEATURE,
  FAILURE,
  FIX,
  HYPOTHETICAL,
  OTHER_MATTER,
  OWN_ACCOUNT,
  PARTNERS,
  PERSONAL_DATA,
  POLICY_LINK,
  PROCESSES,
  PURPOSES,
  REVOCABLE,
  TARGETED_ADS,
  TRACKERS,
  USAGE,
  USES,
  WE,
} from '../phrases/consent';
import { COOKIES, SETTINGS } from '../phrases/controls';

const MAX_LENGTH = 700;
/** How many characters from "cookies" a word can stand and still be about them. */
const REACH = 45;
const ENOUGH_FOR_REQUEST = 5;
/** What a statement needs beside it when the text goes on to terms, signing in or the like. */
const ENOUGH_BESIDE_OTHER = 3;
const SUBJECTS = [COOKIES, TRACKERS, DEVICE_STORAGE, USAGE, TARGETED_ADS, PERSONAL_DATA];
const ASKING = [ASKS_LEAVE, REVOCABLE, AGREES, DECLINES];

function openingOf(text: string): string {
  return text.slice(0, MAX_LENGTH).replace(POLICY_LINK, '¶');
}

function count(text: string, ...kinds: RegExp[]): number {
  return kinds.filter((kind) => kind.test(text)).length;
}

/** Whether one sentence has `phrase` close to `subject`. */
function saysOf(text: string, subject: RegExp, phrase: RegExp): boolean {
  const everySubject = new RegExp(subject, 'g');
  return text
    .split(/[.!?] |[。！？।]/)
    .some((sentence) =>
      [...sentence.matchAll(everySubject)].some(({ index }) =>
        phrase.test(sentence.slice(Math.max(0, index - REACH), index + REACH)),
      ),
    );
}

/** An error about cookies, or an instruction to enable or clear them. Takes lower-cased text. */
export function isCookieTrouble(text: string): boolean {
  const opening = openingOf(text);
  if (!COOKIES.test(opening)) return false;
  const stated = opening.replace(HYPOTHETICAL, '').replace(ENABLES_FEATURE, '');
  if (FAILURE.test(stated) || ALLOW_TO_PROCEED.test(stated)) return true;
  // A banner also says "enable cookies" and "are disabled", but it says what they are for.
  const purposes = count(opening, ...PURPOSES);
  if (saysOf(stated, COOKIES, BLOCKED)) return purposes === 0 || !DECLINES.test(opening);
  return saysOf(stated, COOKIES, FIX) && (purposes === 0 || !USES.test(opening));
}

/** The whole sentences that speak of declining. What follows the last full stop may be the buttons. */
export function sentencesOnDeclining(text: string): string[] {
  return text
    .split(/[.!?](?: |$)|[。！？।]/)
    .slice(0, -1)
    .filter((sentence) => DECLINES.test(sentence));
}

/** Whether to decline would do something to the user's account. Takes lower-cased text. */
export function decliningCosts(text: string): boolean {
  return sentencesOnDeclining(text).some(
    (sentence) => OWN_ACCOUNT.test(sentence) && !SETTINGS.test(sentence),
  );
}

/** Says outright that cookies or the like are used, which makes a notice even if it asks nothing. */
function statesUse(text: string): boolean {
  return saysOf(text, COOKIES, USES) || saysOf(text, TRACKERS, USES) || DEVICE_STORAGE.test(text);
}

function handlesData(text: string): boolean {
  return PERSONAL_DATA.test(text) && count(text, PROCESSES, USES) > 0;
}

/** Who speaks, what they do, why, and how they ask. */
function circumstancesOf(text: string): number {
  return (
    count(text, WE, PARTNERS) +
    Number(handlesData(text)) +
    Math.min(2, count(text, ...PURPOSES)) +
    count(text, ...ASKING)
  );
}

/** Without a statement it takes a request, since a site may well sell "analytics". */
function requestsTracking(text: string): boolean {
  const asks = count(text, ...ASKING) >= 2 || (ASKS_LEAVE.test(text) && /[?？؟]/.test(text));
  const subjects = Math.min(2, count(text, COOKIES, TRACKERS, USAGE, TARGETED_ADS));
  const isAboutTracking = subjects > 0 || (handlesData(text) && count(text, ...PURPOSES) >= 2);
  return asks && isAboutTracking && subjects + circumstancesOf(text) >= ENOUGH_FOR_REQUEST;
}

/** A site's notice or request about cookies, tracking, analytics or ads. Takes lower-cased text. */
export function isConsentText(text: string): boolean {
  const opening = openingOf(text);
  // Most overlays stop here, before the other expressions are compiled.
  if (!SUBJECTS.some((subject) => subject.test(opening))) return false;
  if (BAKING.test(opening) || BARRIER.test(opening) || isCookieTrouble(text)) return false;
  const other = opening.search(OTHER_MATTER);
  if (other < 0)
    return statesUse(opening) ? circumstancesOf(opening) > 0 : requestsTracking(opening);
  // An overlay is about what it says first, so that part must be about consent by itself.
  const lead = opening.slice(0, other);
  return statesUse(lead) ? circumstancesOf(opening) >= ENOUGH_BESIDE_OTHER : requestsTracking(lead);
}
