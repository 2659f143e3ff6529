import {
  AGREES,
  ALLOW_TO_PROCEED,
  ASKS_LEAVE,
  BAKING,
  BARRIER,
  BLOCKED,
  DECLINES,
  DEVICE_STORAGE,
  FAILURE,
  FIX,
  HYPOTHETICAL,
  OTHER_MATTER,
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
import { COOKIES } from '../phrases/controls';

const MAX_LENGTH = 700;
/** How many characters from "cookies" a word can stand and still be about them. */
const REACH = 45;
const ENOUGH = 5;
/** What more it takes when the text goes on to terms, signing in or the like. */
const DOUBT = 2;
const SUBJECTS = [COOKIES, TRACKERS, DEVICE_STORAGE, USAGE, TARGETED_ADS, PARTNERS];

function count(text: string, ...kinds: RegExp[]): number {
  return kinds.filter((kind) => kind.test(text)).length;
}

/** Whether one sentence has `phrase` close to `subject`. */
function saysOf(text: string, subject: RegExp, phrase: RegExp): boolean {
  return text.split(/[.!?] |[。！？।]/).some((sentence) => {
    const at = sentence.search(subject);
    return at >= 0 && phrase.test(sentence.slice(Math.max(0, at - REACH), at + REACH));
  });
}

/** An error about cookies, or an instruction to enable or clear them. Takes lower-cased text. */
export function isCookieTrouble(text: string): boolean {
  const opening = text.slice(0, MAX_LENGTH);
  if (!COOKIES.test(opening)) return false;
  const stated = opening.replace(HYPOTHETICAL, '');
  if (FAILURE.test(stated) || ALLOW_TO_PROCEED.test(stated)) return true;
  // A banner also says "enable cookies" and "are disabled", but it says what they are for.
  const purposes = count(opening, ...PURPOSES);
  if (saysOf(stated, COOKIES, BLOCKED)) return purposes === 0 || !DECLINES.test(opening);
  return saysOf(stated, COOKIES, FIX) && (purposes === 0 || !USES.test(opening));
}

function weigh(text: string): number {
  const statesUse = saysOf(text, COOKIES, USES) || saysOf(text, TRACKERS, USES);
  const subject =
    statesUse || DEVICE_STORAGE.test(text)
      ? 4
      : Math.min(2, count(text, COOKIES, TRACKERS, USAGE, TARGETED_ADS));
  const handlesData = PERSONAL_DATA.test(text) && count(text, PROCESSES, USES) > 0;
  const purposes = count(text, ...PURPOSES);
  const asking = count(text, ASKS_LEAVE, REVOCABLE, AGREES, DECLINES);
  if (subject < 4) {
    // Without a plain statement, it takes a request: a site may well sell "analytics".
    const isRequest = asking >= 2 || (ASKS_LEAVE.test(text) && subject > 0 && text.includes('?'));
    if (!isRequest || (subject === 0 && !(handlesData && purposes > 0))) return 0;
  }
  return subject + Number(handlesData) + count(text, WE, PARTNERS) + Math.min(2, purposes) + asking;
}

/** A site's notice or request about cookies, tracking, analytics or ads. Takes lower-cased text. */
export function isConsentText(text: string): boolean {
  const opening = text.slice(0, MAX_LENGTH).replace(POLICY_LINK, '¶');
  const start = Math.min(...SUBJECTS.map((kind) => opening.search(kind)).filter((at) => at >= 0));
  if (start === Infinity) return false;
  if (BAKING.test(opening) || BARRIER.test(opening) || isCookieTrouble(text)) return false;
  // An overlay is about what it says first. What follows is small print.
  const other = opening.search(OTHER_MATTER);
  if (other >= 0 && other < start) return false;
  return weigh(opening) >= ENOUGH + (other >= 0 ? DOUBT : 0);
}
