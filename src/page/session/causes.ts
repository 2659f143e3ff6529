import {
  ACCOUNT_TOPIC,
  ADD_TO_BASKET,
  CHAT_TOPIC,
  CONSENT_TOPIC,
  MAIL_TOPIC,
  OFFER_TOPIC,
  OWN_JOB,
} from '../../engine/phrases/controls';
import type { ReasonCode } from '../../engine/verdict';
import { getAttribute, holds } from '../read/dom';
import type { Finding } from './block';
import { Gesture } from './gesture';

const MAX_GESTURES = 8;
/** How long an answer may take that is on the subject of its control: a widget's script can be slow. */
const RELATED_MILLISECONDS = 60_000;
/** The same for any answer to a click that has had none. */
const UNANSWERED_MILLISECONDS = 15_000;
/** Many sites load their consent manager at the first click on anything. */
const UNANSWERED_CONSENT_MILLISECONDS = 2500;
/** The model reads what appears within this time as likelier to be a message. */
const RECENT_MILLISECONDS = 6000;

const TOPICS: Partial<Record<ReasonCode, RegExp>> = {
  chatWords: CHAT_TOPIC,
  consentWords: CONSENT_TOPIC,
  newsletterWords: MAIL_TOPIC,
  notificationWords: MAIL_TOPIC,
  appWords: /\bapp\b|install|download/,
  promoWords: OFFER_TOPIC,
  donationWords: OFFER_TOPIC,
  subscriptionWords: OFFER_TOPIC,
  surveyWords: OFFER_TOPIC,
  signInWords: ACCOUNT_TOPIC,
  floatingVideo: /\bplay\b|watch|video|vidéo/,
};

/** Its whole text is repeated, as a dialog's title repeats its button. */
function isEchoed(label: string, overlay: Element): boolean {
  const [text] = label.split('\n', 1);
  return text.length >= 8 && overlay.textContent.toLowerCase().includes(text);
}

function isRelated({ control, label }: Gesture, { element, reasons }: Finding): boolean {
  if (!control || label === '') return false;
  const named = document.getElementById(getAttribute.call(control, 'aria-controls') ?? '');
  return (
    (named !== null && (holds(named, element) || holds(element, named))) ||
    reasons.some(({ code }) => TOPICS[code]?.test(label)) ||
    isEchoed(label, element)
  );
}

function isAboutSomethingElse({ label }: Gesture, { element, reasons }: Finding): boolean {
  // Any control may turn out to need an account.
  if (reasons.some(({ code }) => code === 'signInWords')) return false;
  const [text] = label.split('\n', 1);
  // A basket may make any offer, but asks for no address and no consent.
  const isOther =
    reasons.some(({ code }) => code === 'consentWords') ||
    element.querySelector('input[type="email"]') !== null;
  return OWN_JOB.test(text || label) || (ADD_TO_BASKET.test(label) && isOther);
}

/** Tells an overlay that the user asked for from one that only happened to follow a click. */
export class Causes {
  #gestures: Gesture[] = [];

  /** Whether the latest click on a control is still waiting for its answer. */
  get isWaiting(): boolean {
    return this.#waiting(UNANSWERED_MILLISECONDS) !== undefined;
  }

  /** Whether a control was pressed a moment ago, whatever came of it. */
  get followsClick(): boolean {
    return this.#since(RECENT_MILLISECONDS).some(({ label }) => label !== '');
  }

  /** Before the page's own handlers run. */
  note(control: Element | undefined, event: Event): void {
    // Typing must not push out the click that is still waiting.
    const earlier = this.#gestures.filter(
      (gesture) => gesture.label !== '' || gesture === this.#gestures.at(-1),
    );
    this.#gestures = [...earlier.slice(1 - MAX_GESTURES), new Gesture(control, event)];
  }

  /** Whether the handlers of a recent gesture made, filled or restyled an element. */
  hasChanged(element: Element): boolean {
    return this.#since(UNANSWERED_MILLISECONDS).some((gesture) => gesture.hasChanged(element));
  }

  /** `isNew` is false for an overlay that was there before the click. */
  hasCaused(finding: Finding, isNew: boolean): boolean {
    if (this.hasChanged(finding.element)) return true;
    // A click inside the overlay is about it, but asks for no more of the kind.
    const outside = this.#since(RELATED_MILLISECONDS).filter(
      ({ control }) => control && !holds(finding.element, control),
    );
    if (outside.some((gesture) => isRelated(gesture, finding))) return true;
    const patience =
      finding.category === 'consent' ? UNANSWERED_CONSENT_MILLISECONDS : UNANSWERED_MILLISECONDS;
    const waiting = isNew ? this.#waiting(patience) : undefined;
    return waiting !== undefined && !isAboutSomethingElse(waiting, finding);
  }

  clear(): void {
    this.#gestures = [];
  }

  #since(milliseconds: number): Gesture[] {
    return this.#gestures.filter(({ at }) => performance.now() - at < milliseconds);
  }

  #waiting(patience: number): Gesture | undefined {
    const last = this.#since(patience).findLast(({ label }) => label !== '');
    return last?.isUnanswered ? last : undefined;
  }
}
